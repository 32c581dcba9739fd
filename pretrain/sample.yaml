# A minute's training on 40 sentences, to see that everything works.
#   accelerate launch pretrain.py
backbone: google/flan-t5-small
train: sample
dev: sample
steps: 80
batch_tokens: 320
evaluations: 4
next_step: |
  Try it:
    deepstruct extract --model {output} "Nora Field was born in Leiden."
  That was a sample of 40 sentences. The full recipe downloads its corpora, and its two stages
  take about 75 minutes on two cores (on a CPU, set OMP_NUM_THREADS to the number of cores):
    accelerate launch pretrain.py bundled-1
    accelerate launch pretrain.py bundled-2
