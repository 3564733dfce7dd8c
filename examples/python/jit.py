"""Builds one kernel for each of several constants, as a JIT compiler would."""

from hsaco_client import Hsaco, HsacoError


def create_fill_manifest(value):
    code = f"""
        s_load_dwordx2 s[4:5], kernarg_ptr, arg.out
        v_lshlrev_b32 v0, 2, workitem_id_x
        v_mov_b32 v1, {value}
        s_waitcnt lgkmcnt(0)
        global_store_dword v0, v1, s[4:5]
        s_endpgm
    """
    return {"kernels": [{"name": "fill", "args": [{"name": "out", "type": "global int*"}], "code": {"asm": code}}]}


with Hsaco() as hsaco:
    for value in ["7", "0x12345678", "v999"]:
        try:
            # Pass these bytes to hipModuleLoadData.
            binary = hsaco.build(create_fill_manifest(value), target="gfx942")
        except HsacoError as error:
            print(f"{value}: {error.diagnostics[0]['severity']}")
        else:
            [report] = hsaco.send_request("inspect", binary)
            print(f"{value}: {report['kernels'][0]['name']} for {report['target']}")
