# A causal language model: it reads the labels and the sentence, and goes on with the triples.
#   accelerate launch finetune.py text-conll04
backbone: HuggingFaceTB/SmolLM2-135M
notation: text
train: conll04
dev: {data: conll04, limit: 50}
epochs: 1.5
batch_tokens: 640
encoder_rate: 3.0e-4
dropout: 0
evaluations: 1
