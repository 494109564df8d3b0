"""What must be answered before the work goes on. `state.Dialog` is what they share."""
