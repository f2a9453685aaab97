"""Tables that race on the same hands, from the qualifying stages to a final."""
