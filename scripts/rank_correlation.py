"""Usage: rank_correlation.py LEAST < PAIRS

Prints Spearman's correlation of two columns of numbers, and fails if it is below LEAST.
"""

import bisect
import statistics
import sys


def ranks(values: list[float]) -> list[float]:
    """Ties share their mean rank."""
    ordered = sorted(values)
    return [(bisect.bisect_left(ordered, v) + bisect.bisect_right(ordered, v)) / 2 for v in values]


def main() -> int:
    rows = [line.split() for line in sys.stdin]
    first, second = ([float(row[column]) for row in rows] for column in (0, 1))
    correlation = statistics.correlation(ranks(first), ranks(second))
    print(f"Rank correlation over {len(rows)} rows: {correlation:.3f}")
    return 0 if correlation >= float(sys.argv[1]) else 1


if __name__ == "__main__":
    sys.exit(main())
