# Fields of reference entries. The tests run each example.
assert_conforms:
  example: |
    >>> conformance.assert_conforms(conformance.load_cases()[0], exact=True)
BadInput:
  example: |
    >>> issubclass(conformance.BadInput, ValueError)
    True
Case:
  example: |
    >>> (case,) = conformance.select(conformance.load_cases(), ["loss-huber-default"])
    >>> case.behaviour.grade
    'printed'
check:
  example: |
    >>> conformance.check("numpy").passed
    False
load_cases:
  example: |
    >>> len(conformance.load_cases()) > 500
    True
pytest_cases:
  example: |
    >>> conformance.pytest_cases(xfail={"array-mae-*": "not ported yet"})[0].marks[0].name
    'xfail'
recipe:
  example: |
    >>> conformance.recipe([2], seed=1, low=0, high=1000, decimals=2)
    [0.02, 85.03]
Report:
  example: |
    >>> report = conformance.check(cases=conformance.load_cases()[:3])
    >>> report.passed, report.checked, report.failures
    (True, 3, [])
select:
  example: |
    >>> conformance.select(conformance.load_cases(), ids=["loss-*"], losses=["huber"])
    [<case loss-huber-default>, <case loss-huber-delta-half>]
