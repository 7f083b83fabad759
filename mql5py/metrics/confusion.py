"""Metrics of predicted labels, from the counts of hits and misses in each class."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mql5py import constants as mql
from mql5py.engine.block_sum import ordered_sum
from mql5py.formulas import Doubles
from mql5py.formulas.arithmetic import itself

Integers: TypeAlias = NDArray[np.int64]


class Counts(NamedTuple):
    """For each class: its true positives, and how often it was predicted and was true."""

    hits: Integers
    predicted: Integers
    support: Integers

    @staticmethod
    def of(p: Integers, t: Integers, classes: int) -> "Counts":
        return Counts(*(np.bincount(labels, minlength=classes) for labels in (t[p == t], p, t)))

    def against_the_rest(self) -> Integers:
        """[[TN, FP], [FN, TP]] for each class."""
        false_positives, false_negatives = self.predicted - self.hits, self.support - self.hits
        true_negatives = self.support.sum() - self.predicted - false_negatives
        cells = (true_negatives, false_positives, false_negatives, self.hits)
        return np.stack(cells, 1).reshape(-1, 2, 2)


def ratio(part: ArrayLike, whole: ArrayLike) -> Doubles:
    """With 0/0 as 0."""
    shares: Doubles = np.divide(part, np.where(whole, whole, 1))
    return shares


def sum_in_order(values: Doubles) -> float:
    flat = np.ascontiguousarray(values, np.float64).ravel()
    return ordered_sum(itself, flat, flat)


def weighted_average(values: Doubles, support: Integers) -> float:
    return sum_in_order(values * support) / int(support.sum())


def accuracy(counts: Counts) -> float:
    return int(counts.hits.sum()) / int(counts.support.sum())


def balanced_accuracy(counts: Counts) -> float:
    return sum_in_order(ratio(counts.hits, counts.support)) / int(np.count_nonzero(counts.support))


def of_each_class(metric: mql.ENUM_CLASSIFICATION_METRIC, counts: Counts) -> Doubles:
    hits, predicted, support = counts
    if metric is mql.CLASSIFICATION_JACCARD:
        return ratio(hits, predicted + support - hits)
    precision, recall = ratio(hits, predicted), ratio(hits, support)
    if metric is mql.CLASSIFICATION_F1:
        return ratio(2 * precision * recall, precision + recall)
    return precision if metric is mql.CLASSIFICATION_PRECISION else recall


def averaged(
    metric: mql.ENUM_CLASSIFICATION_METRIC, counts: Counts, mode: mql.ENUM_AVERAGE_MODE
) -> Doubles:
    if mode is mql.AVERAGE_MICRO:
        return of_each_class(metric, Counts(*(count.sum(keepdims=True) for count in counts)))
    values = of_each_class(metric, counts)
    if mode is mql.AVERAGE_MACRO:
        occurring = np.count_nonzero(counts.predicted + counts.support)
        return np.array([sum_in_order(values) / occurring])
    if mode is mql.AVERAGE_WEIGHTED:
        return np.array([weighted_average(values, counts.support)])
    return values[1:2] if mode is mql.AVERAGE_BINARY else values
