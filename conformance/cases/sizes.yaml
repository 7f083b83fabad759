# Sizes and shapes that fit, and those that do not.
# Each `expect` is the oracle's, written by tools/regenerate.py.
format: 1
cases:
- id: mse-transposed-shape
  behaviour: unequal-shapes
  catches: comparing sizes and not shapes
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 3]
  - [2, 5]
  - [8, 6]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-transposed-shape
  behaviour: unequal-shapes
  catches: comparing sizes and not shapes
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 3]
  - [2, 5]
  - [8, 6]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-transposed-shape-axis
  behaviour: unequal-shapes
  catches: comparing sizes and not shapes
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 3]
  - [2, 5]
  - [8, 6]
  axis: AXIS_VERT
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-transposed-shape-axis
  behaviour: unequal-shapes
  catches: comparing sizes and not shapes
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 3]
  - [2, 5]
  - [8, 6]
  axis: AXIS_VERT
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-row-against-column
  behaviour: unequal-shapes
  catches: refusing 1 x N against N x 1, or broadcasting it
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 4]
  y_true:
  - [2]
  - [2]
  - [1]
  expect: {value: 3.3333333333333335, bound: 3.11e-15, bits: 3.3333333333333335}
- id: mse-column-against-row
  behaviour: unequal-shapes
  catches: accepting the two lines in one order only
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [2]
  - [2]
  - [1]
  y_true:
  - [1, 2, 4]
  expect: {value: 3.3333333333333335, bound: 3.11e-15, bits: 3.3333333333333335}
- id: mse-lines-with-horz
  behaviour: unequal-shapes
  catches: accepting 1 x N against N x 1 with an axis
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 4]
  y_true:
  - [2]
  - [2]
  - [1]
  axis: AXIS_HORZ
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-lines-with-horz
  behaviour: unequal-shapes
  catches: accepting 1 x N against N x 1 with an axis
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 4]
  y_true:
  - [2]
  - [2]
  - [1]
  axis: AXIS_HORZ
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-lines-with-vert
  behaviour: unequal-shapes
  catches: accepting 1 x N against N x 1 with an axis
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 4]
  y_true:
  - [2]
  - [2]
  - [1]
  axis: AXIS_VERT
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-lines-with-vert
  behaviour: unequal-shapes
  catches: accepting 1 x N against N x 1 with an axis
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 4]
  y_true:
  - [2]
  - [2]
  - [1]
  axis: AXIS_VERT
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-row-against-block
  behaviour: unequal-shapes
  catches: accepting any shape when one side is a line
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3, 4]
  y_true:
  - [1, 2]
  - [3, 5]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-row-against-block
  behaviour: unequal-shapes
  catches: accepting any shape when one side is a line
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3, 4]
  y_true:
  - [1, 2]
  - [3, 5]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-broadcast-row
  behaviour: bad-sizes
  catches: broadcasting a row
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 2, 3]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-broadcast-row
  behaviour: bad-sizes
  catches: broadcasting a row
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 2, 3]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-fewer-columns
  behaviour: bad-sizes
  catches: comparing only the rows
  function: Loss
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 2]
  - [3, 4]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-fewer-columns
  behaviour: bad-sizes
  catches: comparing only the rows
  function: LossGradient
  loss: LOSS_MSE
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 2]
  - [3, 4]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-shorter-prediction
  behaviour: bad-sizes
  catches: cutting the truth short
  function: Loss
  loss: LOSS_MSE
  y_pred: [1, 2]
  y_true: [1, 2, 3]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-shorter-prediction
  behaviour: bad-sizes
  catches: cutting the truth short
  function: LossGradient
  loss: LOSS_MSE
  y_pred: [1, 2]
  y_true: [1, 2, 3]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-broadcast-truth
  behaviour: bad-sizes
  catches: broadcasting a single truth
  function: Loss
  loss: LOSS_MSE
  y_pred: [1, 2, 3]
  y_true: [1]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-broadcast-truth
  behaviour: bad-sizes
  catches: broadcasting a single truth
  function: LossGradient
  loss: LOSS_MSE
  y_pred: [1, 2, 3]
  y_true: [1]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-empty-truth
  behaviour: bad-sizes
  catches: the error code of two empty vectors
  function: Loss
  loss: LOSS_MSE
  y_pred: [1]
  y_true: []
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-empty-truth
  behaviour: bad-sizes
  catches: the error code of two empty vectors
  function: LossGradient
  loss: LOSS_MSE
  y_pred: [1]
  y_true: []
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-empty-prediction
  behaviour: bad-sizes
  catches: the error code of two empty vectors
  function: Loss
  loss: LOSS_MSE
  y_pred: []
  y_true: [1]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-empty-prediction
  behaviour: bad-sizes
  catches: the error code of two empty vectors
  function: LossGradient
  loss: LOSS_MSE
  y_pred: []
  y_true: [1]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-float-unequal
  behaviour: bad-sizes
  catches: FLT_MAX, or DBL_MAX rounded to infinity
  function: Loss
  loss: LOSS_MSE
  type: vectorf
  y_pred: [1, 2]
  y_true: [1]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-float-unequal
  behaviour: bad-sizes
  catches: FLT_MAX, or DBL_MAX rounded to infinity
  function: LossGradient
  loss: LOSS_MSE
  type: vectorf
  y_pred: [1, 2]
  y_true: [1]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-float-empty
  behaviour: bad-sizes
  catches: FLT_MAX, or DBL_MAX rounded to infinity
  function: Loss
  loss: LOSS_MSE
  type: vectorf
  y_pred: []
  y_true: []
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INVALID_SIZE}
- id: mse-gradient-float-empty
  behaviour: bad-sizes
  catches: FLT_MAX, or DBL_MAX rounded to infinity
  function: LossGradient
  loss: LOSS_MSE
  type: vectorf
  y_pred: []
  y_true: []
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INVALID_SIZE
- id: mse-float-matrix-unequal
  behaviour: bad-sizes
  catches: FLT_MAX on matrixf
  function: Loss
  loss: LOSS_MSE
  type: matrixf
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 2, 3]
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INCONSISTENT}
- id: mse-gradient-float-matrix-unequal
  behaviour: bad-sizes
  catches: FLT_MAX on matrixf
  function: LossGradient
  loss: LOSS_MSE
  type: matrixf
  y_pred:
  - [1, 2, 3]
  - [4, 5, 7]
  y_true:
  - [1, 2, 3]
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INCONSISTENT
- id: mse-empty-matrix
  behaviour: bad-sizes
  catches: dividing 0 by 0
  function: Loss
  loss: LOSS_MSE
  type: matrix
  y_pred: []
  y_true: []
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INVALID_SIZE}
- id: mse-gradient-empty-matrix
  behaviour: bad-sizes
  catches: dividing 0 by 0
  function: LossGradient
  loss: LOSS_MSE
  type: matrix
  y_pred: []
  y_true: []
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INVALID_SIZE
- id: mse-empty-matrix-axis
  behaviour: bad-sizes
  catches: the mean of no lanes
  function: Loss
  loss: LOSS_MSE
  type: matrix
  y_pred: []
  y_true: []
  axis: AXIS_HORZ
  expect: {value: 1.7976931348623157e+308, bound: 0.0, bits: 1.7976931348623157e+308, error: ERR_MATRIX_INVALID_SIZE}
- id: mse-gradient-empty-matrix-axis
  behaviour: bad-sizes
  catches: the mean of no lanes
  function: LossGradient
  loss: LOSS_MSE
  type: matrix
  y_pred: []
  y_true: []
  axis: AXIS_HORZ
  expect:
    value: []
    bound: []
    bits: []
    error: ERR_MATRIX_INVALID_SIZE
