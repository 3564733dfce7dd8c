// Random OpenCL kernels with no undefined behaviour and no race, which compile for a GPU and for the host.

import { Random } from "@hsaco/testing/random";
import { ExpressionGenerator, type Variable } from "./expressions.ts";
import { createType, formatCast, formatConstant, pickType, UINT, type ValueType } from "./types.ts";

/** One and a half waves of 64 lanes, or three of 32. */
export const WORKGROUP_SIZE = 96;
export const WORKGROUP_COUNT = 2;
export const INPUT_BYTES = 4096;

const VARIABLE_COUNT = 5;
const MAX_VALUE_BYTES = 128;
const COUNTER_BYTES = 1024;
export const OUTPUT_BYTES = COUNTER_BYTES + WORKGROUP_SIZE * WORKGROUP_COUNT * VARIABLE_COUNT * MAX_VALUE_BYTES;

/** The result of each of these is independent of the order in which work-items apply it. */
const ATOMIC_OPERATIONS = ["add", "sub", "and", "or", "xor", "min", "max"];

export const PRELUDE = `#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL FP_CONTRACT OFF
#ifdef __AMDGCN__
#define KERNEL kernel __attribute__((reqd_work_group_size(${WORKGROUP_SIZE}, 1, 1)))
#define SHARED local
#define get_local_index __builtin_amdgcn_workitem_id_x
#define get_group_index __builtin_amdgcn_workgroup_id_x
#define wait_at_barrier() (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(), __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
#else
#define KERNEL
#define SHARED static global
uint get_local_index(void);
uint get_group_index(void);
void wait_at_barrier(void);
#endif
`;

class KernelGenerator {
  readonly #random: Random;
  readonly #name: string;
  readonly #variables: readonly Variable[];
  readonly #expressions: ExpressionGenerator;
  readonly #functions: string[] = [];
  readonly #sharedArrays: string[] = [];

  constructor(seed: number) {
    this.#random = new Random(seed);
    this.#name = `kernel_${seed}`;
    this.#variables = Array.from({ length: VARIABLE_COUNT }, (_, index) => ({
      name: `v${index}`,
      type: pickType(this.#random),
    }));
    this.#expressions = new ExpressionGenerator(this.#random, [...this.#variables, { name: "uniform", type: UINT }]);
  }

  #generateValue(type: ValueType): string {
    return this.#expressions.generate(type, this.#random.nextInteger(1, type.length > 4 ? 1 : 2));
  }

  #generateIndex(count: number): string {
    return `${this.#expressions.generate(UINT, 0)} % ${count}`;
  }

  /** Most floats come from small integers. The others are raw bits, which include denormals, infinities and NaNs. */
  #generateLoad(type: ValueType): string {
    const random = this.#random;
    const isScaled = type.element.kind === "float" && random.nextBoolean(0.7);
    const loadedType = isScaled ? createType("short", type.length) : type;
    const index = `(${random.pick(["id", "id", "id * 7", "id / 3", "uniform"])} + ${random.nextInteger(0, 999)})`;
    const load = `((global const ${loadedType.name} *)input)[${index} % (${INPUT_BYTES} / sizeof(${loadedType.name}))]`;
    return isScaled ? `${formatCast(type, load)} * ${formatConstant(type, "0.0031")}` : load;
  }

  #generatePrivateArray({ name, type }: Variable): string {
    const length = this.#random.pick([3, 8, 40]);
    const fill = `for (uint k = 0; k < ${length}; k++) array[k] = ${name} + ${formatConstant(type, "k")};`;
    const store = `array[${this.#generateIndex(length)}] = ${this.#generateValue(type)};`;
    return `{ ${type.name} array[${length}]; ${fill} ${store} ${name} = array[${this.#generateIndex(length)}]; }`;
  }

  /** The callee takes a pointer to the caller's stack. */
  #generateCall({ name, type }: Variable): string {
    const random = this.#random;
    const other = random.pick(this.#variables);
    const callee = `${this.#name}_callee_${this.#functions.length}`;
    const expressions = new ExpressionGenerator(random, [
      { name: "value", type },
      { name: "(*pointer)", type: other.type },
    ]);
    this.#functions
      .push(`__attribute__((noinline)) static ${type.name} ${callee}(${type.name} value, ${other.type.name} *pointer) {
  *pointer = ${expressions.generate(other.type, 1)};
  return ${expressions.generate(type, 1)};
}`);
    return `${name} = ${callee}(${name}, &${other.name});`;
  }

  /** Each operation and type has its own counter, so that the order of operations does not matter. */
  #generateGlobalAtomic(): string {
    const random = this.#random;
    const types = ["int", "uint", "long", "ulong"];
    const [operation, typeName] = [random.pick(ATOMIC_OPERATIONS), random.pick(types)];
    const offset = 8 * (ATOMIC_OPERATIONS.indexOf(operation) * types.length + types.indexOf(typeName));
    const value = this.#generateValue(createType(typeName));
    return `__atomic_fetch_${operation}((global ${typeName} *)(output + ${offset}), ${value}, __ATOMIC_RELAXED);`;
  }

  #generateStatement(depth: number): string {
    const random = this.#random;
    const variable = random.pick(this.#variables);
    const { name, type } = variable;
    const generateAssignment = (): string => `${name} = ${this.#generateValue(type)};`;
    const generateBlock = (): string =>
      `{ ${random.generateList(1, 2, () => this.#generateStatement(depth - 1)).join(" ")} }`;
    const generateCondition = (): string => this.#expressions.generateCondition();
    const counter = `i${depth}`;
    const simpleStatements = [
      ...Array<() => string>(5).fill(generateAssignment),
      () => this.#generatePrivateArray(variable),
      () => this.#generateCall(variable),
      () => this.#generateGlobalAtomic(),
      // For a vector of two 64-bit elements, clang 22 compiles a store at a uniform index incorrectly.
      () =>
        type.length > 2
          ? `${name}[${this.#generateIndex(type.length)}] = ${this.#generateValue(createType(type.element.name))};`
          : generateAssignment(),
    ];
    const compoundStatements = [
      () => `if (${generateCondition()}) ${generateBlock()} else ${generateBlock()}`,
      () =>
        `for (uint ${counter} = ${this.#generateIndex(5)}; ${counter}--;) { ${generateBlock()} if (${generateCondition()}) break; }`,
      () =>
        `switch (${this.#generateIndex(4)}) { case 0: ${generateBlock()} case 1: ${generateBlock()} break; case 2: ${generateAssignment()} }`,
    ];
    return random.pick(depth > 0 && random.nextBoolean(0.4) ? compoundStatements : simpleStatements)();
  }

  #declareSharedArray(type: ValueType): string {
    const name = `shared${this.#sharedArrays.length}`;
    this.#sharedArrays.push(`SHARED ${type.name} ${name}[${WORKGROUP_SIZE}];`);
    return name;
  }

  #generateExchange(): string {
    const { name, type } = this.#random.pick(this.#variables);
    const array = this.#declareSharedArray(type);
    return `${array}[lane] = ${name}; wait_at_barrier(); ${name} = ${array}[${this.#generateIndex(WORKGROUP_SIZE)}];`;
  }

  #generateSharedAtomic(): string {
    const random = this.#random;
    const type = createType(random.pick(["int", "uint", "long", "ulong"]));
    const array = this.#declareSharedArray(type);
    const update = `__atomic_fetch_${random.pick(ATOMIC_OPERATIONS)}(&${array}[${this.#generateIndex(5)}], ${this.#generateValue(type)}, __ATOMIC_RELAXED)`;
    const target = random.pick(this.#variables);
    const result = new ExpressionGenerator(random, [{ name: `${array}[lane % 5]`, type }]).generate(target.type, 0);
    return `${array}[lane] = ${this.#generateValue(type)}; wait_at_barrier();
  if (${this.#expressions.generateCondition()}) ${update};
  wait_at_barrier(); ${target.name} += ${result};`;
  }

  /** Stores one NaN for all, and no padding of a vector with three elements. */
  #generateStore({ name, type }: Variable, index: number): string {
    const address = `output + ${COUNTER_BYTES} + (id * ${VARIABLE_COUNT} + ${index}) * ${MAX_VALUE_BYTES}`;
    const value =
      type.element.kind === "float" ? `(${name} != ${name} ? ${formatConstant(type, 12345)} : ${name})` : name;
    if (type.length !== 3) return `*(global ${type.name} *)(${address}) = ${value};`;
    return [0, 1, 2]
      .map((element) => `((global ${type.element.name} *)(${address}))[${element}] = ${value}[${element}];`)
      .join(" ");
  }

  generateKernel(): string {
    const random = this.#random;
    const loads = this.#variables.map(({ name, type }) => `${type.name} ${name} = ${this.#generateLoad(type)};`);
    const statements = random.generateList(4, 7, () => {
      if (!random.nextBoolean(0.2)) return this.#generateStatement(2);
      // All arrays together must fit 64 KiB.
      return this.#sharedArrays.length < 4 && random.nextBoolean(0.6)
        ? this.#generateExchange()
        : this.#generateSharedAtomic();
    });
    const stores = this.#variables.map((variable, index) => this.#generateStore(variable, index));
    const indices = `uint lane = get_local_index(), id = get_group_index() * ${WORKGROUP_SIZE} + lane;`;
    return `${this.#functions.join("\n")}
KERNEL void ${this.#name}(global const uchar *restrict input, global uchar *restrict output, uint uniform) {
  ${[...this.#sharedArrays, indices, ...loads, ...statements, ...stores].join("\n  ")}
}
`;
  }
}

/** Returns the source of the kernel `kernel_SEED`, which needs `PRELUDE`. */
export const generateKernel = (seed: number): string => new KernelGenerator(seed).generateKernel();
