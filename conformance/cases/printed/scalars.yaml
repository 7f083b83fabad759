# Outputs that a real terminal printed, as published by MetaQuotes and the authors of mql5.com articles.
# Each `expect` is the oracle's, written by tools/regenerate.py.
format: 1
cases:
- id: print-arange-matrix
  behaviour: print
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_init
  function: Print
  args:
  - matrix:
    - [-2.0, -1.9, -1.7999999999999998, -1.6999999999999997]
    - [-1.5999999999999996, -1.4999999999999996, -1.3999999999999995, -1.2999999999999994]
    - [-1.1999999999999993, -1.0999999999999992, -0.9999999999999992, -0.8999999999999992]
  printed:
    returns: "[[-2,-1.9,-1.8,-1.7]\n [-1.6,-1.5,-1.399999999999999,-1.299999999999999]\n [-1.199999999999999,-1.099999999999999,-0.9999999999999992,-0.8999999999999992]]"
- id: print-arange-matrixf
  behaviour: print
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_init
  function: Print
  args:
  - matrixf:
    - [-2.0, -1.899999976158142, -1.7999999523162842, -1.6999999284744263, -1.5999999046325684]
    - [-1.4999998807907104, -1.3999998569488525, -1.2999998331069946, -1.1999998092651367, -1.0999997854232788]
    - [-0.9999997615814209, -0.899999737739563, -0.7999997138977051, -0.6999996900558472, -0.5999996662139893]
    - [-0.49999967217445374, -0.3999996781349182, -0.2999996840953827, -0.19999969005584717, -0.09999968856573105]
    - [3.129243850708008e-07, 0.10000031441450119, 0.2000003159046173, 0.30000030994415283, 0.40000030398368835]
  printed:
    returns: "[[-2,-1.9,-1.8,-1.6999999,-1.5999999]\n [-1.4999999,-1.3999999,-1.2999998,-1.1999998,-1.0999998]\n\
      \ [-0.99999976,-0.89999974,-0.79999971,-0.69999969,-0.59999967]\n [-0.49999967,-0.39999968,-0.29999968,-0.19999969,-0.099999689]\n\
      \ [3.1292439e-07,0.10000031,0.20000032,0.30000031,0.4000003]]"
- id: print-vectorf
  behaviour: print
  source: https://www.mql5.com/en/book/common/matrices/matrices_types
  function: Print
  args:
  - vectorf: [0, 1, 2, 3]
  printed: {returns: '[0,1,2,3]'}
- id: print-matrix
  behaviour: print
  source: https://www.mql5.com/en/book/common/matrices/matrices_types
  function: Print
  args:
  - matrix:
    - [0, 1]
    - [2, 3]
  printed:
    returns: "[[0,1]\n [2,3]]"
- id: mathsqrt-matrix
  behaviour: math
  source: https://www.mql5.com/en/docs/matrix/matrix_operations
  function: MathSqrt
  args:
  - matrix:
    - [1, 4]
    - [9, 16]
  printed:
    returns: "[[1,2]\n [3,4]]"
- id: mathlog-vector
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathlog
  function: MathLog
  args:
  - vector: [0, 1, 2, 3, 4, 5, 6, 7, 8]
  printed: {returns: '[-inf,0,0.6931471805599453,1.09861228866811,1.386294361119891,1.6094379124341,1.791759469228055,1.945910149055313,2.079441541679836]'}
- id: mathlog10-vector
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathlog10
  function: MathLog10
  args:
  - vector: [0, 1, 2, 3, 4, 5, 6, 7, 8]
  printed: {returns: '[-inf,0,0.3010299956639812,0.4771212547196624,0.6020599913279624,0.6989700043360189,0.7781512503836436,0.8450980400142568,0.9030899869919435]'}
- id: mathpow-vector
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathpow
  function: MathPow
  args:
  - vector: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  - 2.0
  printed: {returns: '[0,1,4,9,16,25,36,49,64,81,100]'}
- id: mathsqrt-vector
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathsqrt
  function: MathSqrt
  args:
  - vector: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  printed: {returns: '[0,1,1.414213562373095,1.732050807568877,2,2.23606797749979,2.449489742783178,2.645751311064591,2.82842712474619,3,3.16227766016838]'}
- id: mathlog1p-vector
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathlog1p
  function: MathLog1p
  args:
  - vector: [0, 1, 2, 3, 4, 5, 6, 7, 8]
  printed: {returns: '[0,0.6931471805599453,1.09861228866811,1.386294361119891,1.6094379124341,1.791759469228055,1.945910149055313,2.079441541679836,2.19722457733622]'}
- id: mathround-0p1
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [0.1]
  printed:
    returns: '0'
    format: '%d'
- id: mathround-0p2
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [0.2]
  printed:
    returns: '0'
    format: '%d'
- id: mathround-0p4
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [0.4]
  printed:
    returns: '0'
    format: '%d'
- id: mathround-0p5
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [0.5]
  printed:
    returns: '1'
    format: '%d'
- id: mathround-0p7
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [0.7]
  printed:
    returns: '1'
    format: '%d'
- id: mathround-0p8
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [0.8]
  printed:
    returns: '1'
    format: '%d'
- id: mathround-1p0
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [1.0]
  printed:
    returns: '1'
    format: '%d'
- id: mathround-1p1
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathround
  function: MathRound
  args: [1.1]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-0p1
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [0.1]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-0p2
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [0.2]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-0p4
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [0.4]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-0p5
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [0.5]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-0p7
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [0.7]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-0p8
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [0.8]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-1p0
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [1.0]
  printed:
    returns: '1'
    format: '%d'
- id: mathceil-1p1
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathceil
  function: MathCeil
  args: [1.1]
  printed:
    returns: '2'
    format: '%d'
- id: mathfloor-0p1
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [0.1]
  printed:
    returns: '0'
    format: '%d'
- id: mathfloor-0p2
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [0.2]
  printed:
    returns: '0'
    format: '%d'
- id: mathfloor-0p4
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [0.4]
  printed:
    returns: '0'
    format: '%d'
- id: mathfloor-0p5
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [0.5]
  printed:
    returns: '0'
    format: '%d'
- id: mathfloor-0p7
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [0.7]
  printed:
    returns: '0'
    format: '%d'
- id: mathfloor-0p8
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [0.8]
  printed:
    returns: '0'
    format: '%d'
- id: mathfloor-1p0
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [1.0]
  printed:
    returns: '1'
    format: '%d'
- id: mathfloor-1p1
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathfloor
  function: MathFloor
  args: [1.1]
  printed:
    returns: '1'
    format: '%d'
- id: mathclassify-nan
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathClassify
  args: [.nan]
  printed: {returns: FP_NAN}
- id: mathisvalidnumber-nan
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathIsValidNumber
  args: [.nan]
  printed: {returns: 'false'}
- id: printformat-g-nan
  behaviour: formats
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: PrintFormat
  args:
  - {string: '%G'}
  - .nan
  printed:
    returns: 'NAN'
- id: mathclassify-inf
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathClassify
  args: [.inf]
  printed: {returns: FP_INFINITE}
- id: mathisvalidnumber-inf
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathIsValidNumber
  args: [.inf]
  printed: {returns: 'false'}
- id: printformat-g-inf
  behaviour: formats
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: PrintFormat
  args:
  - {string: '%G'}
  - .inf
  printed:
    returns: 'INF'
- id: mathclassify-subnormal
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathClassify
  args: [1.1125369292536007e-308]
  printed: {returns: FP_SUBNORMAL}
- id: mathisvalidnumber-subnormal
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathIsValidNumber
  args: [1.1125369292536007e-308]
  printed: {returns: 'true'}
- id: printformat-g-subnormal
  behaviour: formats
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: PrintFormat
  args:
  - {string: '%G'}
  - 1.1125369292536007e-308
  printed:
    returns: '1.11254E-308'
- id: mathclassify-minus-zero
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathClassify
  args: [-0.0]
  printed: {returns: FP_ZERO}
- id: mathisvalidnumber-minus-zero
  behaviour: math
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: MathIsValidNumber
  args: [-0.0]
  printed: {returns: 'true'}
- id: printformat-g-minus-zero
  behaviour: formats
  source: https://www.mql5.com/en/docs/math/mathclassify
  function: PrintFormat
  args:
  - {string: '%G'}
  - -0.0
  printed:
    returns: '-0'
- id: doubletostring-pi-16
  behaviour: double-to-string
  source: https://www.mql5.com/en/docs/convert/normalizedouble
  function: DoubleToString
  args: [3.141592653589793, 16]
  printed:
    returns: '3.1415926535897931'
- id: normalizedouble-pi-3
  behaviour: normalize
  source: https://www.mql5.com/en/docs/convert/normalizedouble
  function: NormalizeDouble
  args: [3.141592653589793, 3]
  printed:
    returns: '3.1419999999999999'
    format: '%.16f'
- id: normalizedouble-pi-8
  behaviour: normalize
  source: https://www.mql5.com/en/docs/convert/normalizedouble
  function: NormalizeDouble
  args: [3.141592653589793, 8]
  printed:
    returns: '3.1415926499999998'
    format: '%.16f'
- id: normalizedouble-pi-0
  behaviour: normalize
  source: https://www.mql5.com/en/docs/convert/normalizedouble
  function: NormalizeDouble
  args: [3.141592653589793, 0]
  printed:
    returns: '3.0000000000000000'
    format: '%.16f'
- id: doubletostring-76-671
  behaviour: double-to-string
  source: https://www.mql5.com/en/docs/convert/normalizedouble
  function: DoubleToString
  args: [76.671, 8]
  printed:
    returns: '76.67100000'
- id: print-pi
  behaviour: print
  source: https://www.mql5.com/en/docs/common/print
  function: Print
  args: [3.141592653589793]
  printed:
    returns: '3.141592653589793'
- id: doubletostring-almost-200
  behaviour: double-to-string
  source: https://www.mql5.com/en/docs/common/print
  function: DoubleToString
  args: [199.99999999999997, 16]
  printed:
    returns: '199.9999999999999716'
- id: doubletostring-below-200
  behaviour: double-to-string
  source: https://www.mql5.com/en/docs/common/print
  function: DoubleToString
  args: [199.99999999999986, 16]
  printed:
    returns: '199.9999999999998578'
- id: printformat-dbl-max-e
  behaviour: formats
  source: https://www.mql5.com/en/docs/common/printformat
  function: PrintFormat
  args:
  - {string: '%e'}
  - 1.7976931348623157e+308
  printed:
    returns: '1.797693e+308'
- id: book-mathmod-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_mod
  function: MathMod
  args: [10.0, 3]
  printed:
    returns: '1.0'
- id: book-mathmod-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_mod
  function: MathMod
  args: [10.0, 3.5]
  printed:
    returns: '3.0'
- id: book-mathmod-4
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_mod
  function: MathMod
  args: [10.0, 3.141592653589793]
  printed:
    returns: '0.5752220392306207'
- id: book-mathmod-5
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_mod
  function: MathMod
  args: [10.0, -1.5]
  printed:
    returns: '1.0'
- id: book-mathpow-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_pow_sqrt
  function: MathPow
  args: [2.0, 1.5]
  printed:
    returns: '2.82842712474619'
- id: book-mathpow-3
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_pow_sqrt
  function: MathPow
  args: [2.0, 0.5]
  printed:
    returns: '1.414213562373095'
- id: book-mathsqrt-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_pow_sqrt
  function: MathSqrt
  args: [-2.0]
  printed: {returns: -nan(ind)}
- id: book-mathexp-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathExp
  args: [0.5]
  printed:
    returns: '1.648721270700128'
- id: book-mathpow-4
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathPow
  args: [2.718281828459045, 0.5]
  printed:
    returns: '1.648721270700128'
- id: book-mathexp-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathExp
  args: [10000.0]
  printed:
    returns: 'inf'
- id: book-mathlog-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathLog
  args: [2.718281828459045]
  printed:
    returns: '1.0'
- id: book-mathlog-3
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathLog
  args: [0.5]
  printed:
    returns: '-0.6931471805599453'
- id: book-mathlog-4
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathLog
  args: [0.0]
  printed:
    returns: '-inf'
- id: book-mathlog10-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathLog10
  args: [10.0]
  printed:
    returns: '1.0'
- id: book-mathexpm1-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathExpm1
  args: [0.1]
  printed:
    returns: '0.1051709180756476'
- id: book-mathlog1p-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_exp_log
  function: MathLog1p
  args: [0.1]
  printed:
    returns: '0.09531017980432487'
- id: book-mathcos-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathCos
  args: [1.0]
  printed:
    returns: '0.5403023058681397'
    within: 1.6653345369377348e-16
    reason: The terminal's cosine is one unit in the last place below the correctly rounded one.
- id: book-mathsin-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathSin
  args: [1.0]
  printed:
    returns: '0.8414709848078965'
- id: book-mathtan-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathTan
  args: [1.0]
  printed:
    returns: '1.557407724654902'
- id: book-mathtan-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathTan
  args: [0.7853981633974483]
  printed:
    returns: '0.9999999999999999'
- id: book-matharccos-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathArccos
  args: [1.0]
  printed:
    returns: '0.0'
- id: book-matharcsin-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathArcsin
  args: [1.0]
  printed:
    returns: '1.570796326794897'
- id: book-matharctan-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathArctan
  args: [0.5]
  printed:
    returns: '0.4636476090008061'
- id: book-matharctan2-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathArctan2
  args: [1.0, 2.0]
  printed:
    returns: '0.4636476090008061'
- id: book-matharctan2-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_trig
  function: MathArctan2
  args: [-1.0, -2.0]
  printed:
    returns: '-2.677945044588987'
- id: book-mathcosh-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathCosh
  args: [1.0]
  printed:
    returns: '1.543080634815244'
- id: book-mathsinh-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathSinh
  args: [1.0]
  printed:
    returns: '1.175201193643801'
- id: book-mathtanh-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathTanh
  args: [1.0]
  printed:
    returns: '0.7615941559557649'
- id: book-matharccosh-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathArccosh
  args: [0.5]
  printed:
    returns: 'nan'
- id: book-matharcsinh-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathArcsinh
  args: [0.5]
  printed:
    returns: '0.4812118250596035'
- id: book-matharctanh-1
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathArctanh
  args: [0.5]
  printed:
    returns: '0.5493061443340549'
- id: book-matharccosh-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathArccosh
  args: [1.5]
  printed:
    returns: '0.9624236501192069'
- id: book-matharcsinh-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathArcsinh
  args: [1.5]
  printed:
    returns: '1.194763217287109'
- id: book-matharctanh-2
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_hyper
  function: MathArctanh
  args: [1.5]
  printed:
    returns: 'nan'
- id: book-mathsqrt-3
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_nan
  function: MathSqrt
  args: [-1.0]
  printed: {returns: -nan(ind)}
- id: book-mathlog-6
  behaviour: math
  source: https://www.mql5.com/en/book/common/maths/maths_nan
  function: MathLog
  args: [0]
  printed:
    returns: '-inf'
- id: book-doubletostring-default
  behaviour: double-to-string
  source: https://www.mql5.com/en/book/common/conversions/conversions_numbers
  function: DoubleToString
  args: [123.45678901234568]
  printed:
    returns: '123.45678901'
- id: book-doubletostring-5
  behaviour: double-to-string
  source: https://www.mql5.com/en/book/common/conversions/conversions_numbers
  function: DoubleToString
  args: [123.45678901234568, 5]
  printed:
    returns: '123.45679'
- id: book-doubletostring-minus-5
  behaviour: double-to-string
  source: https://www.mql5.com/en/book/common/conversions/conversions_numbers
  function: DoubleToString
  args: [123.45678901234568, -5]
  printed:
    returns: '1.23457e+02'
- id: book-doubletostring-minus-16
  behaviour: double-to-string
  source: https://www.mql5.com/en/book/common/conversions/conversions_numbers
  function: DoubleToString
  args: [123.45678901234568, -16]
  printed:
    returns: '1.2345678901234568e+02'
- id: book-doubletostring-16
  behaviour: double-to-string
  source: https://www.mql5.com/en/book/common/conversions/conversions_numbers
  function: DoubleToString
  args: [123.45678901234568, 16]
  printed:
    returns: '123.4567890123456807'
