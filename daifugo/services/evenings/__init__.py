"""What belongs to a whole evening: who is at it, who hosts, and what changes between rounds."""
