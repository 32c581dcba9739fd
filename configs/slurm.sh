#!/usr/bin/env bash
# sbatch configs/slurm.sh pretrain.py full-11b
# The output folder must be on a file system that all nodes share. A job that is requeued or
# submitted again goes on from its last saved state, on any number of nodes.
#SBATCH --job-name=deepstruct
#SBATCH --nodes=4
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=8
#SBATCH --exclusive
#SBATCH --mem=0
#SBATCH --time=24:00:00
#SBATCH --requeue
set -euo pipefail

first_node=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | sed -n 1p)
# Each node fills in its own rank, so that variable is left to the shell that srun starts.
srun --kill-on-bad-exit bash -c 'exec accelerate launch --machine_rank "$SLURM_NODEID" "$@"' launch \
    --config_file configs/multi-node.yaml \
    --num_machines "$SLURM_NNODES" \
    --num_processes "$((SLURM_NNODES * SLURM_GPUS_ON_NODE))" \
    --main_process_ip "$first_node" \
    --main_process_port 29500 \
    "$@" resume=true
