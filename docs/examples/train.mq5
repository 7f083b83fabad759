double Uniform(double low, double high)
{
   return low + (high - low) * MathRand() / 32767.0;
}

void Scatter(matrix &m, double spread)
{
   for(ulong i = 0; i < m.Rows(); i++)
      for(ulong j = 0; j < m.Cols(); j++)
         m[i][j] = Uniform(-spread, spread);
}

// Each row holds the last moves of a trending price, in pips. The target is the next move.
void MakeBars(matrix &data, matrix &target)
{
   double price = 1.1, move = 0.0;
   for(ulong i = 0; i < data.Rows(); i++)
      for(ulong j = 0; j < data.Cols() + 1; j++)
      {
         double after = NormalizeDouble(price + 0.7 * move + Uniform(-0.0001, 0.0001), 5);
         move = after - price;
         price = after;
         if(j < data.Cols())
            data[i][j] = move * 10000;
         else
            target[i][0] = move * 10000;
      }
}

void AddBias(matrix &m)
{
   m.Resize(m.Rows(), m.Cols() + 1);
   m.Col(vector::Ones(m.Rows()), m.Cols() - 1);
}

double Train(matrix &data, matrix &target, matrix &weights1, matrix &weights2,
             int epochs, double rate)
{
   matrix hidden, slope;
   double loss = 0.0;
   for(int epoch = 0; epoch < epochs; epoch++)
   {
      matrix sums = data.MatMul(weights1);
      sums.Activation(hidden, AF_SWISH);
      AddBias(hidden);
      matrix result = hidden.MatMul(weights2);
      loss = result.Loss(target, LOSS_MSE);

      matrix error = result.LossGradient(target, LOSS_MSE);
      matrix back = error.MatMul(weights2.Transpose());
      back.Resize(back.Rows(), back.Cols() - 1);
      sums.Derivative(slope, AF_SWISH);
      weights2 -= hidden.Transpose().MatMul(error) * rate;
      weights1 -= data.Transpose().MatMul(back * slope) * rate;
   }
   return loss;
}

void OnStart()
{
   MathSrand(7);
   matrix data(64, 4), target(64, 1);
   MakeBars(data, target);
   AddBias(data);
   matrix weights1(5, 8, Scatter, 0.5);
   matrix weights2(9, 1, Scatter, 0.5);
   for(int stage = 1; stage < 4; stage++)
   {
      double loss = Train(data, target, weights1, weights2, 100, 0.1);
      PrintFormat("Epoch %d, loss %.6f", stage * 100, loss);
   }
}
