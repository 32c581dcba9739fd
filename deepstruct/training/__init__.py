"""Cards, corpora, mixtures and the training loop."""
