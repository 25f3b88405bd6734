"""The steps that only services share. No way in calls these."""
