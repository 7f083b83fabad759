# Inputs on which C libraries are known to round differently, for the terminal probe.
# Each `expect` is the oracle's, written by tools/regenerate.py.
format: 1
cases:
- id: square-1
  behaviour: square
  catches: squaring with a general power function
  function: MathPow
  args: [1.5151472691864707, 2.0]
  expect: {value: 2.2956712473232197, bound: 4.77e-16, bits: 2.2956712473232197}
- id: square-2
  behaviour: square
  catches: squaring with a general power function
  function: MathPow
  args: [0.6422185391385411, 2.0]
  expect: {value: 0.4124446520132418, bound: 7.35e-17, bits: 0.4124446520132418}
- id: square-3
  behaviour: square
  catches: squaring with a general power function
  function: MathPow
  args: [0.7388477571640535, 2.0]
  expect: {value: 0.5458960082663521, bound: 1.17e-16, bits: 0.5458960082663521}
- id: square-4
  behaviour: square
  catches: squaring with a general power function
  function: MathPow
  args: [1.7146795105542085, 2.0]
  expect: {value: 2.9401258239144203, bound: 5.49e-16, bits: 2.9401258239144203}
- id: square-5
  behaviour: square
  catches: squaring with a general power function
  function: MathPow
  args: [1.5399147698510631, 2.0]
  expect: {value: 2.3713374984054525, bound: 4.85e-16, bits: 2.3713374984054525}
- id: square-6
  behaviour: square
  catches: squaring with a general power function
  function: MathPow
  args: [1.0864940992188066, 2.0]
  expect: {value: 1.1804694276372858, bound: 2.42e-16, bits: 1.1804694276372858}
- id: log-1
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.432261]
  expect: {value: -0.8387257065065634, bound: 4.22e-16}
- id: log-2
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.583934]
  expect: {value: 0.9493130437984927, bound: 4.74e-16}
- id: log-3
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [1.925024]
  expect: {value: 0.6549384351944961, bound: 3.41e-16}
- id: log-4
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.343221]
  expect: {value: 0.8515264785943342, bound: 4.31e-16}
- id: log-5
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.981109]
  expect: {value: 1.0922953789385579, bound: 5.89e-16}
- id: log-6
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [1.636211]
  expect: {value: 0.49238320296937393, bound: 2.44e-16}
- id: log-7
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.281012]
  expect: {value: -1.2693579059338733, bound: 6.64e-16}
- id: log-8
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.218811]
  expect: {value: -1.5195469354749827, bound: 7.79e-16}
- id: log-9
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.452246]
  expect: {value: 0.8970043393058961, bound: 4.51e-16}
- id: log-10
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.460404]
  expect: {value: 0.9003255641026648, bound: 4.51e-16}
- id: log-11
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.160958]
  expect: {value: -1.8266118175952752, bound: 9.09e-16}
- id: log-12
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.717356]
  expect: {value: 0.9996593487288093, bound: 4.94e-16}
- id: log-13
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.315694]
  expect: {value: -1.1529818889836547, bound: 6.11e-16}
- id: log-14
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.213645]
  expect: {value: -1.5434395199274777, bound: 7.87e-16}
- id: log-15
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.354435]
  expect: {value: -1.037230306662496, bound: 5.64e-16}
- id: log-16
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.380182]
  expect: {value: -0.9671051935519664, bound: 4.8e-16}
- id: log-17
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.637485]
  expect: {value: -0.4502245316381415, bound: 2.25e-16}
- id: log-18
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [1.4903]
  expect: {value: 0.39897744197261004, bound: 2.02e-16}
- id: log-19
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [1.806196]
  expect: {value: 0.5912229762379334, bound: 3.13e-16}
- id: log-20
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.704312]
  expect: {value: -0.35053383918196923, bound: 1.81e-16}
- id: log-21
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [2.157267]
  expect: {value: 0.7688421427785209, bound: 3.92e-16}
- id: log-22
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [1.142067]
  expect: {value: 0.13283977851461118, bound: 7.21e-17}
- id: log-23
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [1.998032]
  expect: {value: 0.6921626961141228, bound: 3.6e-16}
- id: log-24
  behaviour: log-bits
  catches: a logarithm that is not correctly rounded
  function: MathLog
  args: [0.354631]
  expect: {value: -1.0366774667153205, bound: 5.63e-16}
