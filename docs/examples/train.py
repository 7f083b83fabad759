from mql5py import *


def Uniform(low, high):
    return low + (high - low) * MathRand() / 32767.0


def Scatter(m, spread):
    for i in range(m.Rows()):
        for j in range(m.Cols()):
            m[i][j] = Uniform(-spread, spread)


# Each row holds the last moves of a trending price, in pips. The target is the next move.
def MakeBars(data, target):
    price, move = 1.1, 0.0
    for i in range(data.Rows()):
        for j in range(data.Cols() + 1):
            after = NormalizeDouble(price + 0.7 * move + Uniform(-0.0001, 0.0001), 5)
            move = after - price
            price = after
            if j < data.Cols():
                data[i][j] = move * 10000
            else:
                target[i][0] = move * 10000


def AddBias(m):
    m.Resize(m.Rows(), m.Cols() + 1)
    m.Col(vector.Ones(m.Rows()), m.Cols() - 1)


def Train(data, target, weights1, weights2, epochs, rate):
    hidden, slope = matrix(), matrix()
    loss = 0.0
    for _ in range(epochs):
        sums = data.MatMul(weights1)
        sums.Activation(hidden, AF_SWISH)
        AddBias(hidden)
        result = hidden.MatMul(weights2)
        loss = result.Loss(target, LOSS_MSE)

        error = result.LossGradient(target, LOSS_MSE)
        back = error.MatMul(weights2.Transpose())
        back.Resize(back.Rows(), back.Cols() - 1)
        sums.Derivative(slope, AF_SWISH)
        weights2 -= hidden.Transpose().MatMul(error) * rate
        weights1 -= data.Transpose().MatMul(back * slope) * rate
    return loss


def OnStart():
    MathSrand(7)
    data, target = matrix(64, 4), matrix(64, 1)
    MakeBars(data, target)
    AddBias(data)
    weights1 = matrix(5, 8, Scatter, 0.5)
    weights2 = matrix(9, 1, Scatter, 0.5)
    for stage in range(1, 4):
        loss = Train(data, target, weights1, weights2, 100, 0.1)
        PrintFormat("Epoch %d, loss %.6f", stage * 100, loss)


if __name__ == "__main__":
    OnStart()
