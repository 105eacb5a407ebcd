"""Slow work as plain functions: disputes, recaps, photos of cards and the check of a large import."""

from workers.import_check import check_import
from workers.jobs import Jobs
from workers.recap import Recap
from workers.rq_runner import run_worker

__all__ = ["Jobs", "Recap", "check_import", "run_worker"]
