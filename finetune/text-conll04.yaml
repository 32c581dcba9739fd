# A causal language model: it reads the labels and the sentence, and goes on with the triples.
#   accelerate launch --mixed_precision bf16 finetune.py text-conll04
backbone: HuggingFaceTB/SmolLM2-135M
notation: text
train: conll04
dev: conll04
epochs: 3
batch_tokens: 1024
encoder_rate: 3.0e-4
dropout: 0
evaluations: 1
