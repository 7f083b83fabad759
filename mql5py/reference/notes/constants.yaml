# Fields of reference entries. The tests run each example, and evaluate each formula.
AXIS_NONE:
  text: The matrix is one flat vector, row by row.
  example: |
    >>> print(matrix([[1, 2], [3, 4]]).Sum(AXIS_NONE))
    10.0
AXIS_HORZ:
  text: Each column is a vector. This is axis 0, as in NumPy.
  example: |
    >>> print(matrix([[1, 2], [3, 4]]).Sum(AXIS_HORZ))
    [4,6]
AXIS_VERT:
  text: Each row is a vector. This is axis 1, and Keras's last axis.
  example: |
    >>> print(matrix([[1, 2], [3, 4]]).Sum(AXIS_VERT))
    [3,7]
VECTOR_NORM_INF:
  text: The largest absolute value.
  example: |
    >>> vector([3, -4]).Norm(VECTOR_NORM_INF)
    4.0
VECTOR_NORM_MINUS_INF:
  text: The smallest absolute value.
  example: |
    >>> vector([3, -4]).Norm(VECTOR_NORM_MINUS_INF)
    3.0
VECTOR_NORM_P:
  text: The p-norm, with p = 2 by default. For p = 0 it counts the elements that are not 0.
  example: |
    >>> vector([3, -4]).Norm(VECTOR_NORM_P)
    5.0
MATRIX_NORM_FROBENIUS:
  text: The root of the sum of the squares.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_FROBENIUS), 6)
    5.477226
MATRIX_NORM_SPECTRAL:
  text: The largest singular value.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_SPECTRAL), 6)
    5.116673
MATRIX_NORM_NUCLEAR:
  text: The sum of the singular values.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_NUCLEAR), 6)
    7.071068
MATRIX_NORM_INF:
  text: The largest sum of absolute values in a row.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_INF), 6)
    7.0
MATRIX_NORM_P1:
  text: The largest sum of absolute values in a column.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_P1), 6)
    6.0
MATRIX_NORM_P2:
  text: The largest singular value.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_P2), 6)
    5.116673
MATRIX_NORM_MINUS_INF:
  text: The smallest sum of absolute values in a row.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_MINUS_INF), 6)
    3.0
MATRIX_NORM_MINUS_P1:
  text: The smallest sum of absolute values in a column.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_MINUS_P1), 6)
    4.0
MATRIX_NORM_MINUS_P2:
  text: The smallest singular value.
  example: |
    >>> round(matrix([[1, -2], [3, 4]]).Norm(MATRIX_NORM_MINUS_P2), 6)
    1.954395
FP_SUBNORMAL:
  text: A number nearer to 0 than `DBL_MIN`.
  example: |
    >>> EnumToString(MathClassify(1e-310))
    'FP_SUBNORMAL'
FP_NORMAL:
  text: An ordinary finite number.
  example: |
    >>> EnumToString(MathClassify(1.5))
    'FP_NORMAL'
FP_ZERO:
  text: Zero, of either sign.
  example: |
    >>> EnumToString(MathClassify(-0.0))
    'FP_ZERO'
FP_INFINITE:
  text: Infinity, of either sign.
  example: |
    >>> EnumToString(MathClassify(MathExp(1000)))
    'FP_INFINITE'
FP_NAN:
  text: Not a number.
  example: |
    >>> EnumToString(MathClassify(MathSqrt(-1)))
    'FP_NAN'
DBL_MAX:
  text: The largest double. A loss returns it for bad sizes.
  example: |
    >>> DBL_MAX
    1.7976931348623157e+308
DBL_MIN:
  text: The smallest positive normal double.
  example: |
    >>> DBL_MIN
    2.2250738585072014e-308
DBL_EPSILON:
  text: The gap between 1 and the next double.
  example: |
    >>> DBL_EPSILON
    2.220446049250313e-16
FLT_MAX:
  text: The largest float.
  example: |
    >>> FLT_MAX
    3.4028234663852886e+38
FLT_MIN:
  text: The smallest positive normal float.
  example: |
    >>> FLT_MIN
    1.1754943508222875e-38
FLT_EPSILON:
  text: The gap between 1 and the next float.
  example: |
    >>> FLT_EPSILON
    1.1920928955078125e-07
INT_MAX:
  text: The largest 32-bit integer.
  example: |
    >>> INT_MAX
    2147483647
INT_MIN:
  text: The smallest 32-bit integer.
  example: |
    >>> INT_MIN
    -2147483648
M_E:
  text: The base of the natural logarithm.
  example: |
    >>> M_E
    2.718281828459045
M_PI:
  text: Pi.
  example: |
    >>> M_PI
    3.141592653589793
ERR_SUCCESS:
  text: No error.
  example: |
    >>> ResetLastError()
    >>> GetLastError() == ERR_SUCCESS
    True
ERR_MATRIX_INTERNAL:
  text: A decomposition failed, as on a singular matrix.
  example: |
    >>> _ = matrix(2, 2).Inv()
    >>> GetLastError() == ERR_MATRIX_INTERNAL
    True
ERR_MATRIX_NOT_INITIALIZED:
  text: A container is not initialized. No method here sets it.
  example: |
    >>> ERR_MATRIX_NOT_INITIALIZED
    5701
ERR_MATRIX_INCONSISTENT:
  text: The sizes of the arguments do not fit together.
  example: |
    >>> _ = vector(2).Loss(vector(3), LOSS_MSE)
    >>> GetLastError() == ERR_MATRIX_INCONSISTENT
    True
ERR_MATRIX_INVALID_SIZE:
  text: A container is empty, or a size, index or label is out of range.
  example: |
    >>> _ = vector().Loss(vector(), LOSS_MSE)
    >>> GetLastError() == ERR_MATRIX_INVALID_SIZE
    True
ERR_MATRIX_INVALID_TYPE:
  text: A class label is not a whole number.
  example: |
    >>> _ = vector([0.5]).ConfusionMatrix(vector([1]))
    >>> GetLastError() == ERR_MATRIX_INVALID_TYPE
    True
ERR_MATRIX_FUNC_NOT_ALLOWED:
  text: The method does not take this metric or mode.
  example: |
    >>> _ = vector(1).ClassificationMetric(vector(1), CLASSIFICATION_ROC_AUC)
    >>> GetLastError() == ERR_MATRIX_FUNC_NOT_ALLOWED
    True
ERR_MATRIX_CONTAINS_NAN:
  text: The input holds NaN or infinity where the method cannot use it.
  example: |
    >>> _ = MathSqrt(matrix([[-1]])).Inv()
    >>> GetLastError() == ERR_MATRIX_CONTAINS_NAN
    True
