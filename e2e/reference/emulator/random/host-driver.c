// Runs each of KERNELS on the host, with a fiber for each work-item. It reads the input buffer from standard input,
// and writes each output buffer to standard output.
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

typedef void Kernel(const unsigned char *input, unsigned char *output, unsigned uniform);
Kernel KERNELS;
static Kernel *const kernels[] = {KERNELS};

static _Alignas(128) unsigned char input[INPUT_BYTES], output[OUTPUT_BYTES];
static char stacks[WORKGROUP_SIZE][1 << 17];
static ucontext_t scheduler, fibers[WORKGROUP_SIZE];
static unsigned kernel_index, group_index, local_index, finished_count;

unsigned get_local_index(void) { return local_index; }
unsigned get_group_index(void) { return group_index; }
void wait_at_barrier(void) { swapcontext(&fibers[local_index], &scheduler); }

static void run_work_item(void) {
  kernels[kernel_index](input, output, UNIFORM_VALUE);
  finished_count++;
}

// Every work-item passes the same barriers, so all of them finish in the same round.
static void run_work_group(void) {
  for (local_index = 0; local_index < WORKGROUP_SIZE; local_index++) {
    ucontext_t *fiber = &fibers[local_index];
    getcontext(fiber);
    fiber->uc_stack = (stack_t){.ss_sp = stacks[local_index], .ss_size = sizeof stacks[0]};
    fiber->uc_link = &scheduler;
    makecontext(fiber, run_work_item, 0);
  }
  for (finished_count = 0; finished_count == 0;)
    for (local_index = 0; local_index < WORKGROUP_SIZE; local_index++) swapcontext(&scheduler, &fibers[local_index]);
}

int main(void) {
  if (fread(input, sizeof input, 1, stdin) != 1) return 1;
  for (kernel_index = 0; kernel_index < sizeof kernels / sizeof kernels[0]; kernel_index++) {
    memset(output, FILL_BYTE, sizeof output);
    for (group_index = 0; group_index < WORKGROUP_COUNT; group_index++) run_work_group();
    fwrite(output, sizeof output, 1, stdout);
  }
}
