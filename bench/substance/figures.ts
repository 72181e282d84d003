import { sum } from '../../src/util/collections.js';
import { percent } from '../table.js';

export interface Prediction {
  rating: number;
  estimate: number;
}

/** Spearman's, with ties at their mean rank. */
export function rankCorrelation(predictions: readonly Prediction[]): number {
  const centredRanks = (values: number[]) =>
    values.map((value) => sum(values.map((other) => Math.sign(value - other))));
  const ratings = centredRanks(predictions.map(({ rating }) => rating));
  const estimates = centredRanks(predictions.map(({ estimate }) => estimate));
  const dot = (left: number[], right: number[]) => sum(left.map((each, at) => each * right[at]));
  return dot(ratings, estimates) / Math.sqrt(dot(ratings, ratings) * dot(estimates, estimates));
}

export function accuracy(predictions: readonly Prediction[]): string {
  const error = sum(predictions.map(({ rating, estimate }) => Math.abs(rating - estimate)));
  const correlation = rankCorrelation(predictions).toFixed(2);
  return `${predictions.length} rated, rank correlation ${correlation}, mean error ${(error / predictions.length).toFixed(2)}`;
}

/** How many of the skills rated from `least` to `most` are estimated under `cutOff`. */
export function shareUnder(
  predictions: readonly Prediction[],
  cutOff: number,
  [least, most]: [number, number],
): string {
  const rated = predictions.filter(({ rating }) => rating >= least && rating <= most);
  return percent(rated.filter(({ estimate }) => estimate < cutOff).length, rated.length);
}
