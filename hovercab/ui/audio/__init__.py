"""A flight as it is heard: `soundtrack` turns cues, `loops` and `voices` into sounds."""
