"""The bulk machinery that text formats share: cells, quoting, tokens and console framing."""
