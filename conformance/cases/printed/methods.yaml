# Outputs that a real terminal printed, as published by MetaQuotes and the authors of mql5.com articles.
# Each `expect` is the oracle's, written by tools/regenerate.py.
format: 1
cases:
- id: add-scalar
  behaviour: operators
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_assign
  function: +
  self:
    matrix:
    - [2, 2]
    - [3, 3]
    - [4, 4]
  args: [2]
  printed:
    returns: "[[4,4]\n [5,5]\n [6,6]]"
- id: full-2x10
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_assign
  function: Full
  static: matrix
  args: [2, 10, 3.14]
  printed:
    returns: "[[3.14,3.14,3.14,3.14,3.14,3.14,3.14,3.14,3.14,3.14]\n [3.14,3.14,3.14,3.14,3.14,3.14,3.14,3.14,3.14,3.14]]"
- id: assign-int-array
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_assign
  function: Assign
  self:
    matrix:
    - [3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14]
    - [3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14, 3.14]
  args:
  - array:
    - [1, 2, 0, 0, 0]
    - [3, 4, 0, 0, 0]
    - [5, 6, 0, 0, 0]
    - [0, 0, 0, 0, 0]
    - [0, 0, 0, 0, 0]
  printed:
    after:
      self: "[[1,2,0,0,0]\n [3,4,0,0,0]\n [5,6,0,0,0]\n [0,0,0,0,0]\n [0,0,0,0,0]]"
- id: assign-matrix
  behaviour: initialization
  source: https://www.mql5.com/en/book/common/matrices/matrices_copy
  function: Assign
  self:
    matrix: []
  args:
  - matrix:
    - [4, 4]
    - [5, 5]
    - [6, 6]
  printed:
    after:
      self: "[[4,4]\n [5,5]\n [6,6]]"
- id: eye-3x3
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_eye
  function: Eye
  static: matrix
  args: [3, 3]
  printed:
    returns: "[[1,0,0]\n [0,1,0]\n [0,0,1]]"
- id: eye-4x4-upper
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_eye
  function: Eye
  static: matrix
  args: [4, 4, 1]
  printed:
    returns: "[[0,1,0,0]\n [0,0,1,0]\n [0,0,0,1]\n [0,0,0,0]]"
- id: identity-static
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_identity
  function: Identity
  static: matrix
  args: [3, 3]
  printed:
    returns: "[[1,0,0]\n [0,1,0]\n [0,0,1]]"
- id: identity-in-place
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_identity
  function: Identity
  self:
    matrix:
    - [0, 0, 0, 0, 0]
    - [0, 0, 0, 0, 0]
    - [0, 0, 0, 0, 0]
  args: []
  printed:
    after:
      self: "[[1,0,0,0,0]\n [0,1,0,0,0]\n [0,0,1,0,0]]"
- id: ones-4x4
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_ones
  function: Ones
  static: matrix
  args: [4, 4]
  printed:
    returns: "[[1,1,1,1]\n [1,1,1,1]\n [1,1,1,1]\n [1,1,1,1]]"
- id: zeros-3x4
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_zeros
  function: Zeros
  static: matrix
  args: [3, 4]
  printed:
    returns: "[[0,0,0,0]\n [0,0,0,0]\n [0,0,0,0]]"
- id: full-3x4
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_full
  function: Full
  static: matrix
  args: [3, 4, 10]
  printed:
    returns: "[[10,10,10,10]\n [10,10,10,10]\n [10,10,10,10]]"
- id: fill-2x2
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_initialization/matrix_fill
  function: Fill
  self:
    matrix:
    - [0, 0]
    - [0, 0]
  args: [10]
  printed:
    after:
      self: "[[10,10]\n [10,10]]"
- id: compare-nan-equal
  behaviour: elements
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_hasnan
  function: Compare
  self:
    vector: [.nan]
  args:
  - vector: [.nan]
  - 0
  printed:
    returns: '0'
- id: transpose
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_transpose
  function: Transpose
  self:
    matrix:
    - [0, 1, 2]
    - [3, 4, 5]
  args: []
  printed:
    returns: "[[0,3]\n [1,4]\n [2,5]]"
- id: diag-set-empty
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_diag
  function: Diag
  self:
    matrix: []
  args:
  - vector: [1, 2, 3]
  printed:
    after:
      self: "[[1,0,0]\n [0,2,0]\n [0,0,3]]"
- id: diag-set-empty-lower
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_diag
  function: Diag
  self:
    matrix: []
  args:
  - vector: [1, 2, 3]
  - -1
  printed:
    after:
      self: "[[0,0,0]\n [1,0,0]\n [0,2,0]\n [0,0,3]]"
- id: diag-set-existing
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_diag
  function: Diag
  self:
    matrix:
    - [9, 9, 9, 9, 9]
    - [9, 9, 9, 9, 9]
    - [9, 9, 9, 9, 9]
    - [9, 9, 9, 9, 9]
  args:
  - vector: [1, 2, 3]
  - 1
  printed:
    after:
      self: "[[9,1,9,9,9]\n [9,9,2,9,9]\n [9,9,9,3,9]\n [9,9,9,9,9]]"
- id: diag-get-lower
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_diag
  function: Diag
  self:
    matrix:
    - [9, 1, 9, 9, 9]
    - [9, 9, 2, 9, 9]
    - [9, 9, 9, 3, 9]
    - [9, 9, 9, 9, 9]
  args: [-1]
  printed: {returns: '[9,9,9]'}
- id: diag-get-upper
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_diag
  function: Diag
  self:
    matrix:
    - [9, 1, 9, 9, 9]
    - [9, 9, 2, 9, 9]
    - [9, 9, 9, 3, 9]
    - [9, 9, 9, 9, 9]
  args: [1]
  printed: {returns: '[1,2,3,9]'}
- id: row-set-empty
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_row
  function: Row
  self:
    matrix: []
  args:
  - vector: [1, 2, 3]
  - 1
  printed:
    after:
      self: "[[0,0,0]\n [1,2,3]]"
- id: row-set-short
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_row
  function: Row
  self:
    matrix:
    - [7, 7, 7, 7, 7]
    - [7, 7, 7, 7, 7]
    - [7, 7, 7, 7, 7]
    - [7, 7, 7, 7, 7]
  args:
  - vector: [1, 2, 3]
  - 2
  printed:
    after:
      self: "[[7,7,7,7,7]\n [7,7,7,7,7]\n [1,2,3,7,7]\n [7,7,7,7,7]]"
- id: row-get-2
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_row
  function: Row
  self:
    matrix:
    - [7, 7, 7, 7, 7]
    - [7, 7, 7, 7, 7]
    - [1, 2, 3, 7, 7]
    - [7, 7, 7, 7, 7]
  args: [2]
  printed: {returns: '[1,2,3,7,7]'}
- id: col-set-empty
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_col
  function: Col
  self:
    matrix: []
  args:
  - vector: [1, 2, 3]
  - 1
  printed:
    after:
      self: "[[0,1]\n [0,2]\n [0,3]]"
- id: col-set-short
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_col
  function: Col
  self:
    matrix:
    - [8, 8, 8, 8, 8]
    - [8, 8, 8, 8, 8]
    - [8, 8, 8, 8, 8]
    - [8, 8, 8, 8, 8]
  args:
  - vector: [1, 2, 3]
  - 2
  printed:
    after:
      self: "[[8,8,1,8,8]\n [8,8,2,8,8]\n [8,8,3,8,8]\n [8,8,8,8,8]]"
- id: col-get-2
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_col
  function: Col
  self:
    matrix:
    - [8, 8, 1, 8, 8]
    - [8, 8, 2, 8, 8]
    - [8, 8, 3, 8, 8]
    - [8, 8, 8, 8, 8]
  args: [2]
  printed: {returns: '[1,2,3,8]'}
- id: copy
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_copy
  function: Copy
  self:
    matrix: []
  args:
  - matrix:
    - [1, 0, 0, 0]
    - [0, 1, 0, 0]
    - [0, 0, 1, 0]
  printed:
    after:
      self: "[[1,0,0,0]\n [0,1,0,0]\n [0,0,1,0]]"
- id: concat-vectors
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_concat
  function: Concat
  self:
    vector: [1, 2, 3, 4]
  args:
  - vector: [5, 6, 7]
  printed: {returns: '[1,2,3,4,5,6,7]'}
- id: concat-flat
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_concat
  function: Concat
  self:
    matrix:
    - [1, 2, 3]
    - [4, 5, 6]
  args:
  - matrix:
    - [7, 8, 9]
    - [10, 11, 12]
  printed: {returns: '[1,2,3,4,5,6,7,8,9,10,11,12]'}
- id: concat-axis1
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_concat
  function: Concat
  self:
    matrix:
    - [1, 2, 3]
    - [4, 5, 6]
  args:
  - matrix:
    - [7, 8, 9]
    - [10, 11, 12]
  - 1
  printed:
    returns: "[[1,2,3,7,8,9]\n [4,5,6,10,11,12]]"
- id: compare-epsilon
  behaviour: elements
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_compare
  function: Compare
  self:
    matrix:
    - [1, 0, 0]
    - [4.440892098500626e-16, 1, 8.881784197001252e-16]
    - [4.440892098500626e-16, 2.220446049250313e-16, 0.9999999999999996]
  args:
  - matrix:
    - [1, 0, 0]
    - [0, 1, 0]
    - [0, 0, 1]
  - 1.0e-15
  printed:
    returns: '0'
- id: flat-get
  behaviour: elements
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_flat
  function: Flat
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [5]
  printed:
    returns: '12.0'
- id: flat-get-after-set
  behaviour: elements
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_flat
  function: Flat
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 0]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [10]
  printed:
    returns: '11.0'
- id: clip
  behaviour: elements
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_clip
  function: Clip
  self:
    matrix:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [4, 8]
  printed:
    after:
      self: "[[4,4,4]\n [4,5,6]\n [7,8,8]\n [8,8,8]]"
- id: reshape-same-size
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_reshape
  function: Reshape
  self:
    matrix:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [2, 6]
  printed:
    after:
      self: "[[1,2,3,4,5,6]\n [7,8,9,10,11,12]]"
- id: reshape-shrink
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_reshape
  function: Reshape
  self:
    matrix:
    - [1, 2, 3, 4, 5]
    - [6, 7, 8, 9, 10]
    - [11, 12, 0, 3, 0]
  args: [2, 4]
  printed:
    after:
      self: "[[1,2,3,4]\n [5,6,7,8]]"
- id: resize-shrink
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_resize
  function: Resize
  self:
    matrix:
    - [1, 2, 3, 4, 5]
    - [4, 5, 6, 10, 11]
    - [11, 12, 3, 8, 8]
  args: [2, 4]
  printed:
    after:
      self: "[[1,2,3,4]\n [4,5,6,10]]"
- id: set-last
  behaviour: elements
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_set
  function: Set
  self:
    vector: [1, 2, 4, 8, 16, 32, 64, 128, 256, 0]
  args: [9, 512]
  printed:
    after: {self: '[1,2,4,8,16,32,64,128,256,512]'}
- id: matmul-permute-rows
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_swaprows
  function: MatMul
  self:
    matrix:
    - [0, 0, 0, 1]
    - [0, 1, 0, 0]
    - [0, 0, 1, 0]
    - [1, 0, 0, 0]
  args:
  - matrix:
    - [1, 2, 3, 4]
    - [5, 6, 7, 8]
    - [9, 10, 11, 12]
    - [13, 14, 15, 16]
  printed:
    returns: "[[13,14,15,16]\n [5,6,7,8]\n [9,10,11,12]\n [1,2,3,4]]"
- id: matmul-permute-cols
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_manipulations/matrix_swapcols
  function: MatMul
  self:
    matrix:
    - [1, 2, 3, 4]
    - [5, 6, 7, 8]
    - [9, 10, 11, 12]
    - [13, 14, 15, 16]
  args:
  - matrix:
    - [0, 0, 0, 1]
    - [0, 1, 0, 0]
    - [0, 0, 1, 0]
    - [1, 0, 0, 0]
  printed:
    returns: "[[4,2,3,1]\n [8,6,7,5]\n [12,10,11,9]\n [16,14,15,13]]"
- id: matmul-3x2-2x3
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_matmul
  function: MatMul
  self:
    matrix:
    - [4, 1]
    - [2, 2]
    - [1, 3]
  args:
  - matrix:
    - [1, 0, 0]
    - [0, 1, 0]
  printed:
    returns: "[[4,1,0]\n [2,2,0]\n [1,3,0]]"
- id: matmul-vector-matrix
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_matmul
  function: MatMul
  self:
    vector: [1, 2, 3]
  args:
  - matrix:
    - [0, 1, 2, 3, 4]
    - [5, 6, 7, 8, 9]
    - [10, 11, 12, 13, 14]
  printed: {returns: '[40,46,52,58,64]'}
- id: matmul-vector-vector
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_matmul
  function: MatMul
  self:
    vector: [1, 2, 3]
  args:
  - vector: [4, 5, 6]
  printed:
    returns: '32.0'
- id: dot
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_matmul
  function: Dot
  self:
    vector: [1, 2, 3]
  args:
  - vector: [4, 5, 6]
  printed:
    returns: '32.0'
- id: col-set-5x1
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_gemm
  function: Col
  self:
    matrix:
    - [0]
    - [0]
    - [0]
    - [0]
    - [0]
  args:
  - vector: [1, 2, 3, 4, 5]
  - 0
  printed:
    after:
      self: "[[1]\n [2]\n [3]\n [4]\n [5]]"
- id: row-set-1x4
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_gemm
  function: Row
  self:
    matrix:
    - [0, 0, 0, 0]
  args:
  - vector: [4, 3, 2, 1]
  - 0
  printed:
    after: {self: '[[4,3,2,1]]'}
- id: outer-vectors
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_outer
  function: Outer
  self:
    vector: [0, 1, 2, 3, 4, 5]
  args:
  - vector: [0, 1, 2, 3, 4, 5, 6]
  printed:
    returns: "[[0,0,0,0,0,0,0]\n [0,1,2,3,4,5,6]\n [0,2,4,6,8,10,12]\n [0,3,6,9,12,15,18]\n [0,4,8,12,16,20,24]\n\
      \ [0,5,10,15,20,25,30]]"
- id: outer-matrices
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_outer
  function: Outer
  self:
    matrix:
    - [0, 1, 2]
    - [3, 4, 5]
  args:
  - matrix:
    - [0, 1, 2]
    - [3, 4, 5]
    - [6, 7, 8]
  printed:
    returns: "[[0,0,0,0,0,0,0,0,0]\n [0,1,2,3,4,5,6,7,8]\n [0,2,4,6,8,10,12,14,16]\n [0,3,6,9,12,15,18,21,24]\n\
      \ [0,4,8,12,16,20,24,28,32]\n [0,5,10,15,20,25,30,35,40]]"
- id: outer-3x5
  behaviour: products
  source: https://www.mql5.com/en/book/common/matrices/matrices_mul
  function: Outer
  self:
    vector: [1, 2, 3]
  args:
  - vector: [1, 2, 3, 4, 5]
  printed:
    returns: "[[1,2,3,4,5]\n [2,4,6,8,10]\n [3,6,9,12,15]]"
- id: corrcoef-vectorf
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_corrcoef
  function: CorrCoef
  self:
    vectorf: [1, 2, 3, 4, 5]
  args:
  - vectorf: [0, 1, 0.5, 2, 2.5]
  printed:
    returns: '0.9149913787841797'
- id: corrcoef-rows
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_corrcoef
  function: CorrCoef
  self:
    matrixf:
    - [1, 2, 3, 4, 5]
    - [0, 1, 0.5, 2, 2.5]
  args: []
  printed:
    returns: "[[1,0.91499138]\n [0.91499138,1]]"
- id: corrcoef-cols-transposed
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_corrcoef
  function: CorrCoef
  self:
    matrixf:
    - [1, 0]
    - [2, 1]
    - [3, 0.5]
    - [4, 2]
    - [5, 2.5]
  args: [false]
  printed:
    returns: "[[1,0.91499138]\n [0.91499138,1]]"
- id: corrcoef-3x5-rows
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_corrcoef
  function: CorrCoef
  self:
    matrixf:
    - [1.0, 2.0, 3.0, 4.0, 5.0]
    - [0.0, 1.0, 0.5, 2.0, 2.5]
    - [0.1, 1.0, 2.0, 1.0, 0.3]
  args: []
  printed:
    returns: "[[1,0.91499138,0.08474271]\n [0.91499138,1,-0.17123166]\n [0.08474271,-0.17123166,1]]"
- id: corrcoef-3x5-cols
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_corrcoef
  function: CorrCoef
  self:
    matrixf:
    - [1.0, 2.0, 3.0, 4.0, 5.0]
    - [0.0, 1.0, 0.5, 2.0, 2.5]
    - [0.1, 1.0, 2.0, 1.0, 0.3]
  args: [false]
  printed:
    returns: "[[1,0.99587059,0.85375023,0.91129309,0.83773589]\n [0.99587059,1,0.80295509,0.94491106,0.88385159]\n\
      \ [0.85375023,0.80295509,1,0.56362146,0.43088508]\n [0.91129309,0.94491106,0.56362146,1,0.98827404]\n\
      \ [0.83773589,0.88385159,0.43088508,0.98827404,1]]"
- id: cov-cols
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_cov
  function: Cov
  self:
    matrix:
    - [3, -2.1]
    - [1.1, -1]
    - [0.12, 4.3]
  args: [false]
  printed:
    returns: "[[2.144133333333333,-4.286]\n [-4.286,11.71]]"
- id: cov-rows
  behaviour: covariance
  source: https://www.mql5.com/en/docs/matrix/matrix_products/matrix_cov
  function: Cov
  self:
    matrix:
    - [3, -2.1]
    - [1.1, -1]
    - [0.12, 4.3]
  args: []
  printed:
    returns: "[[13.005,5.355,-10.659]\n [5.355,2.205,-4.389]\n [-10.659,-4.389,8.736199999999998]]"
- id: matmul-p-a
  behaviour: products
  source: https://www.mql5.com/en/docs/matrix/matrix_decompositions/matrix_lup
  function: MatMul
  self:
    matrix:
    - [0, 0, 0, 1]
    - [0, 1, 0, 0]
    - [0, 0, 1, 0]
    - [1, 0, 0, 0]
  args:
  - matrix:
    - [1, 2, 3, 4]
    - [5, 2, 6, 7]
    - [8, 9, 3, 10]
    - [11, 12, 14, 4]
  printed:
    returns: "[[11,12,14,4]\n [5,2,6,7]\n [8,9,3,10]\n [1,2,3,4]]"
- id: subtract-scalar
  behaviour: operators
  source: https://www.mql5.com/en/docs/matrix/matrix_decompositions/matrix_svd
  function: '-'
  self:
    matrix:
    - [0, 1, 2, 3, 4, 5, 6, 7, 8]
  args: [4]
  printed: {returns: '[[-4,-3,-2,-1,0,1,2,3,4]]'}
- id: diag-singular-values
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_decompositions/matrix_svd
  function: Diag
  self:
    matrix: []
  args:
  - vector: [7.348469228349533, 2.449489742783175, 3.277709923350408e-17]
  printed:
    after:
      self: "[[7.348469228349533,0,0]\n [0,2.449489742783175,0]\n [0,0,3.277709923350408e-17]]"
- id: transpose-v
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_decompositions/matrix_svd
  function: Transpose
  self:
    matrix:
    - [0.5773502691896258, -0.7071067811865474, -0.408248290463863]
    - [0.5773502691896258, 1.779939029415334e-16, 0.8164965809277258]
    - [0.5773502691896256, 0.7071067811865474, -0.408248290463863]
  args: []
  printed:
    returns: "[[0.5773502691896258,0.5773502691896258,0.5773502691896256]\n [-0.7071067811865474,1.779939029415334e-16,0.7071067811865474]\n\
      \ [-0.408248290463863,0.8164965809277258,-0.408248290463863]]"
- id: argmax-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_argmax
  function: ArgMax
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[0,3,1]'}
- id: argmax-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_argmax
  function: ArgMax
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[0,2,0,1]'}
- id: argmin-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_argmin
  function: ArgMin
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[1,0,0]'}
- id: argmin-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_argmin
  function: ArgMin
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[2,0,2,0]'}
- id: max-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_max
  function: Max
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[10,11,12]'}
- id: max-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_max
  function: Max
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[10,12,6,11]'}
- id: min-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_min
  function: Min
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[1,3,2]'}
- id: min-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_min
  function: Min
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[2,1,4,7]'}
- id: ptp-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_ptp
  function: Ptp
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[9,8,10]'}
- id: ptp-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_ptp
  function: Ptp
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[8,11,2,4]'}
- id: sum-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_sum
  function: Sum
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[24,27,27]'}
- id: sum-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_sum
  function: Sum
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[15,21,15,27]'}
- id: prod-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_prod
  function: Prod
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[420,1320,864]'}
- id: prod-axis0-initial
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_prod
  function: Prod
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0, 0.1]
  printed: {returns: '[42,132,86.40000000000001]'}
- id: prod-flat
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_prod
  function: Prod
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: []
  printed:
    returns: '479001600.0'
- id: cumsum-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_cumsum
  function: CumSum
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed:
    returns: "[[10,3,2]\n [11,11,14]\n [17,16,18]\n [24,27,27]]"
- id: cumsum-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_cumsum
  function: CumSum
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed:
    returns: "[[10,13,15]\n [1,9,21]\n [6,11,15]\n [7,18,27]]"
- id: cumprod-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_cumprod
  function: CumProd
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed:
    returns: "[[10,3,2]\n [10,24,24]\n [60,120,96]\n [420,1320,864]]"
- id: cumprod-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_cumprod
  function: CumProd
  self:
    matrix:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed:
    returns: "[[10,30,60]\n [1,8,96]\n [6,30,120]\n [7,77,693]]"
- id: percentile-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_percentile
  function: Percentile
  self:
    matrixf:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [50, 0]
  printed: {returns: '[5.5,6.5,7.5]'}
- id: percentile-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_percentile
  function: Percentile
  self:
    matrixf:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [50, 1]
  printed: {returns: '[2,5,8,11]'}
- id: quantile-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_quantile
  function: Quantile
  self:
    matrixf:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [0.5, 0]
  printed: {returns: '[5.5,6.5,7.5]'}
- id: quantile-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_quantile
  function: Quantile
  self:
    matrixf:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [0.5, 1]
  printed: {returns: '[2,5,8,11]'}
- id: median-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_median
  function: Median
  self:
    matrixf:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [0]
  printed: {returns: '[5.5,6.5,7.5]'}
- id: median-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_median
  function: Median
  self:
    matrixf:
    - [1, 2, 3]
    - [4, 5, 6]
    - [7, 8, 9]
    - [10, 11, 12]
  args: [1]
  printed: {returns: '[2,5,8,11]'}
- id: mean-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_mean
  function: Mean
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[6,6.75,6.75]'}
- id: mean-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_mean
  function: Mean
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[5,7,5,9]'}
- id: average-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_average
  function: Average
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args:
  - matrixf:
    - [1, 1, 1]
    - [1, 1, 1]
    - [1, 1, 1]
    - [1, 1, 1]
  - 0
  printed: {returns: '[6,6.75,6.75]'}
- id: average-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_average
  function: Average
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args:
  - matrixf:
    - [1, 1, 1]
    - [1, 1, 1]
    - [1, 1, 1]
    - [1, 1, 1]
  - 1
  printed: {returns: '[5,7,5,9]'}
- id: std-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_std
  function: Std
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[3.2403703,3.0310888,3.9607449]'}
- id: std-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_std
  function: Std
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[3.5590262,4.5460606,0.81649661,1.6329932]'}
- id: var-axis0
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_var
  function: Var
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [0]
  printed: {returns: '[10.5,9.1875,15.6875]'}
- id: var-axis1
  behaviour: statistics
  source: https://www.mql5.com/en/docs/matrix/matrix_statistics/matrix_var
  function: Var
  self:
    matrixf:
    - [10, 3, 2]
    - [1, 8, 12]
    - [6, 5, 4]
    - [7, 11, 9]
  args: [1]
  printed: {returns: '[12.666667,20.666666,0.66666669,2.6666667]'}
- id: rows
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_rows
  function: Rows
  self:
    matrix:
    - [1, 2, 3, 4]
    - [5, 6, 7, 8]
    - [9, 10, 11, 12]
  args: []
  printed:
    returns: '3'
- id: reshape-1x12
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_rows
  function: Reshape
  self:
    matrix:
    - [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  args: [3, 4]
  printed:
    after:
      self: "[[1,2,3,4]\n [5,6,7,8]\n [9,10,11,12]]"
- id: cols
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_cols
  function: Cols
  self:
    matrix:
    - [1, 2, 3, 4]
    - [5, 6, 7, 8]
    - [9, 10, 11, 12]
  args: []
  printed:
    returns: '4'
- id: size
  behaviour: shaping
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_size
  function: Size
  self:
    vector: [5, 6, 7, 8]
  args: []
  printed:
    returns: '4'
- id: norm-frobenius
  behaviour: norms
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_norm
  function: Norm
  self:
    matrix:
    - [-4, -3, -2]
    - [-1, 0, 1]
    - [2, 3, 4]
  args: [MATRIX_NORM_FROBENIUS]
  printed:
    returns: '7.745966692414834'
- id: norm-inf
  behaviour: norms
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_norm
  function: Norm
  self:
    matrix:
    - [-4, -3, -2]
    - [-1, 0, 1]
    - [2, 3, 4]
  args: [MATRIX_NORM_INF]
  printed:
    returns: '9.0'
- id: norm-p1
  behaviour: norms
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_norm
  function: Norm
  self:
    matrix:
    - [-4, -3, -2]
    - [-1, 0, 1]
    - [2, 3, 4]
  args: [MATRIX_NORM_P1]
  printed:
    returns: '7.0'
- id: norm-minus-p1
  behaviour: norms
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_norm
  function: Norm
  self:
    matrix:
    - [-4, -3, -2]
    - [-1, 0, 1]
    - [2, 3, 4]
  args: [MATRIX_NORM_MINUS_P1]
  printed:
    returns: '6.0'
- id: norm-minus-p2
  behaviour: norms
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_norm
  function: Norm
  self:
    matrix:
    - [-4, -3, -2]
    - [-1, 0, 1]
    - [2, 3, 4]
  args: [MATRIX_NORM_MINUS_P2]
  printed:
    returns: '1.857033188519056e-16'
    within: 2.5e-15
    reason: The true value is 0, so the digits are LAPACK's rounding, of up to n * u * the largest singular
      value.
- id: ones-1x4
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_rank
  function: Ones
  static: matrix
  args: [1, 4]
  printed: {returns: '[[1,1,1,1]]'}
- id: zeros-4x1
  behaviour: initialization
  source: https://www.mql5.com/en/docs/matrix/matrix_characteristics/matrix_rank
  function: Zeros
  static: matrix
  args: [4, 1]
  printed:
    returns: "[[0]\n [0]\n [0]\n [0]]"
- id: art9805-norm-distance
  behaviour: norms
  source: https://www.mql5.com/en/articles/9805
  function: Norm
  self:
    vector: [1, 1, 1]
  args: [VECTOR_NORM_P, 2]
  printed:
    returns: '1.7320508075688772'
