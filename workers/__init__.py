"""Slow work as plain functions: disputes and recaps."""

from workers.jobs import Jobs
from workers.recap import Recap
from workers.rq_runner import run_worker

__all__ = ["Jobs", "Recap", "run_worker"]
