# The recipe `full` on 11B parameters, for 32 GPUs of 80 GB under ZeRO-3.
#   sbatch configs/slurm.sh pretrain.py full-11b
output: runs/full-11b
backbone: google/flan-t5-xxl
notation: text
train: [trex, kelm, tekgen, webnlg, conceptnet, opiec, fewnerd]
temperature: 2
dev:
  - {data: fewnerd-unseen, limit: 500}
  - {data: rel2text, limit: 200}
hold_out:
  - conll04
  - wnut17
  - crossner-ai
  - crossner-music
  - crossner-politics
  - crossner-science
  - carb
  - benchie
  - ewt
  - streusle
  - redocred
  - lama-trex
label_sampling: {absent_relations: 12}
inventory: {open: true}
steps: 25000
batch_tokens: 4096
gradient_checkpointing: true
encoder_rate: 5.0e-5
warmup: 0.02
dropout: 0
checkpoint_steps: 1000
