"""Long work on the banks, in short batches.

Each task has `work`, which thinks for a moment and writes nothing, and `save`, which stores what `work` found.
`running` calls `save` in one transaction with the job's progress, so a batch happens once or not at all.
"""
