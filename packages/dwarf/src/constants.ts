// The DWARF constants that hsaco uses, named as in the DWARF 5 specification without their prefix.

/** `DW_TAG_*` */
export const Tag = { label: 0x0a, compileUnit: 0x11, inlinedSubroutine: 0x1d, subprogram: 0x2e } as const;

/** `DW_AT_*` */
export const Attribute = {
  name: 0x03,
  stmtList: 0x10,
  lowPc: 0x11,
  highPc: 0x12,
  language: 0x13,
  compDir: 0x1b,
  producer: 0x25,
  abstractOrigin: 0x31,
  declFile: 0x3a,
  declLine: 0x3b,
  specification: 0x47,
  ranges: 0x55,
  callColumn: 0x57,
  callFile: 0x58,
  callLine: 0x59,
  linkageName: 0x6e,
  strOffsetsBase: 0x72,
  addrBase: 0x73,
  rnglistsBase: 0x74,
  mipsLinkageName: 0x2007,
} as const;

/** `DW_FORM_*` */
export const Form = {
  addr: 0x01,
  block2: 0x03,
  block4: 0x04,
  data2: 0x05,
  data4: 0x06,
  data8: 0x07,
  string: 0x08,
  block: 0x09,
  block1: 0x0a,
  data1: 0x0b,
  flag: 0x0c,
  sdata: 0x0d,
  strp: 0x0e,
  udata: 0x0f,
  refAddr: 0x10,
  ref1: 0x11,
  ref2: 0x12,
  ref4: 0x13,
  ref8: 0x14,
  refUdata: 0x15,
  indirect: 0x16,
  secOffset: 0x17,
  exprloc: 0x18,
  flagPresent: 0x19,
  strx: 0x1a,
  addrx: 0x1b,
  refSup4: 0x1c,
  strpSup: 0x1d,
  data16: 0x1e,
  lineStrp: 0x1f,
  refSig8: 0x20,
  implicitConst: 0x21,
  loclistx: 0x22,
  rnglistx: 0x23,
  refSup8: 0x24,
  strx1: 0x25,
  strx2: 0x26,
  strx3: 0x27,
  strx4: 0x28,
  addrx1: 0x29,
  addrx2: 0x2a,
  addrx3: 0x2b,
  addrx4: 0x2c,
} as const;

/** `DW_UT_*` */
export const UnitType = { compile: 1, type: 2, partial: 3, skeleton: 4, splitCompile: 5, splitType: 6 } as const;

/** `DW_RLE_*` */
export const RangeListEntry = {
  endOfList: 0,
  baseAddressx: 1,
  startxEndx: 2,
  startxLength: 3,
  offsetPair: 4,
  baseAddress: 5,
  startEnd: 6,
  startLength: 7,
} as const;

/** `DW_LNS_*`, and the prefix of an extended opcode. */
export const LineOpcode = {
  extended: 0,
  copy: 1,
  advancePc: 2,
  advanceLine: 3,
  setFile: 4,
  setColumn: 5,
  negateStmt: 6,
  setBasicBlock: 7,
  constAddPc: 8,
  fixedAdvancePc: 9,
  setPrologueEnd: 10,
  setEpilogueBegin: 11,
  setIsa: 12,
} as const;

/** `DW_LNE_*` */
export const ExtendedLineOpcode = { endSequence: 1, setAddress: 2, defineFile: 3, setDiscriminator: 4 } as const;

/** `DW_LNCT_*` */
export const LineContent = { path: 1, directoryIndex: 2, md5: 5, llvmSource: 0x2001 } as const;

/** The Boolean registers of the line-number state machine, as bits of a row's `flags`. */
export const LineFlag = { isStmt: 1, basicBlock: 2, prologueEnd: 4, epilogueBegin: 8 } as const;

/** The size of a code address in bytes. */
export const ADDRESS_SIZE = 8;

/** The factor of code offsets in the line and frame tables that hsaco writes: the size of an instruction word. */
export const CODE_ALIGNMENT = 4;

/** The factor of stack offsets in frame tables. It is positive, since the stack grows upwards. */
export const DATA_ALIGNMENT = 4;

/** The DWARF number of the program counter, which is the default return address column. */
export const PC_REGISTER = 16;

/** `DW_CFA_*`. The first three hold an operand in their low 6 bits. */
export const FrameOpcode = {
  advanceLoc: 0x40,
  offset: 0x80,
  restore: 0xc0,
  nop: 0x00,
  advanceLoc1: 0x02,
  advanceLoc2: 0x03,
  advanceLoc4: 0x04,
  offsetExtended: 0x05,
  restoreExtended: 0x06,
  undefined: 0x07,
  sameValue: 0x08,
  register: 0x09,
  rememberState: 0x0a,
  restoreState: 0x0b,
  defCfa: 0x0c,
  defCfaRegister: 0x0d,
  defCfaOffset: 0x0e,
  defCfaExpression: 0x0f,
  expression: 0x10,
  offsetExtendedSf: 0x11,
  defCfaSf: 0x12,
  defCfaOffsetSf: 0x13,
  valOffset: 0x14,
  valOffsetSf: 0x15,
  valExpression: 0x16,
  gnuWindowSave: 0x2d,
  gnuArgsSize: 0x2e,
  llvmDefAspaceCfa: 0x30,
  llvmDefAspaceCfaSf: 0x31,
} as const;

/** The mask of the operand that `DW_CFA_advance_loc`, `DW_CFA_offset` and `DW_CFA_restore` hold in their opcode. */
export const PACKED_OPERAND_MASK = 0x3f;

/** The size of the operand of each long form of `DW_CFA_advance_loc`. */
export const ADVANCE_OPERAND_SIZES: ReadonlyMap<number, number> = new Map([
  [FrameOpcode.advanceLoc1, 1],
  [FrameOpcode.advanceLoc2, 2],
  [FrameOpcode.advanceLoc4, 4],
]);

/** `DW_EH_PE_*` */
export const PointerEncoding = { pcrel: 0x10, pcrelSdata4: 0x1b, omit: 0xff } as const;

/** The highest special opcode of a line program. */
export const MAX_OPCODE = 255;
