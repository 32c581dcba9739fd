# Two processes on one machine's CPUs:
#   accelerate launch --config_file configs/cpu-2.yaml pretrain.py
# accelerate's own CPU setting starts a single process; this one goes through torchrun.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
main_process_ip: 127.0.0.1
mixed_precision: "no"
use_cpu: false
