// Prints, as JSON, the metadata and symbols that AMD's comgr library finds in a code object. Needs no GPU.

#include <amd_comgr.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call)                              \
  do {                                           \
    if ((call) != AMD_COMGR_STATUS_SUCCESS) {    \
      fprintf(stderr, "failed: %s\n", #call);    \
      exit(1);                                   \
    }                                            \
  } while (0)

static void print_string(const char *text) {
  putchar('"');
  for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
    if (*at < ' ' || *at == '"' || *at == '\\') printf("\\u%04x", *at);
    else putchar(*at);
  }
  putchar('"');
}

static void separate(void *count) {
  if ((*(int *)count)++ > 0) putchar(',');
}

static void print_node(amd_comgr_metadata_node_t node);

static amd_comgr_status_t print_entry(amd_comgr_metadata_node_t key, amd_comgr_metadata_node_t value, void *count) {
  separate(count);
  print_node(key);
  putchar(':');
  print_node(value);
  return AMD_COMGR_STATUS_SUCCESS;
}

static void print_node(amd_comgr_metadata_node_t node) {
  amd_comgr_metadata_kind_t kind;
  size_t size;
  int count = 0;
  CHECK(amd_comgr_get_metadata_kind(node, &kind));
  if (kind == AMD_COMGR_METADATA_KIND_STRING) {
    CHECK(amd_comgr_get_metadata_string(node, &size, NULL));
    char *text = calloc(size + 1, 1);
    CHECK(amd_comgr_get_metadata_string(node, &size, text));
    print_string(text);
    free(text);
  } else if (kind == AMD_COMGR_METADATA_KIND_MAP) {
    putchar('{');
    CHECK(amd_comgr_iterate_map_metadata(node, print_entry, &count));
    putchar('}');
  } else if (kind == AMD_COMGR_METADATA_KIND_LIST) {
    CHECK(amd_comgr_get_metadata_list_size(node, &size));
    putchar('[');
    for (size_t index = 0; index < size; index++) {
      amd_comgr_metadata_node_t item;
      CHECK(amd_comgr_index_list_metadata(node, index, &item));
      separate(&count);
      print_node(item);
    }
    putchar(']');
  } else {
    printf("null");
  }
}

static amd_comgr_status_t print_symbol(amd_comgr_symbol_t symbol, void *count) {
  uint64_t length, size, value;
  CHECK(amd_comgr_symbol_get_info(symbol, AMD_COMGR_SYMBOL_INFO_NAME_LENGTH, &length));
  char *name = calloc(length + 1, 1);
  CHECK(amd_comgr_symbol_get_info(symbol, AMD_COMGR_SYMBOL_INFO_NAME, name));
  CHECK(amd_comgr_symbol_get_info(symbol, AMD_COMGR_SYMBOL_INFO_SIZE, &size));
  CHECK(amd_comgr_symbol_get_info(symbol, AMD_COMGR_SYMBOL_INFO_VALUE, &value));
  separate(count);
  print_string(name);
  printf(":{\"address\":%" PRIu64 ",\"size\":%" PRIu64 "}", value, size);
  free(name);
  return AMD_COMGR_STATUS_SUCCESS;
}

int main(int argc, char **argv) {
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file) {
    fprintf(stderr, "usage: client CODE_OBJECT\n");
    return 2;
  }
  fseek(file, 0, SEEK_END);
  size_t size = ftell(file);
  rewind(file);
  char *bytes = malloc(size);
  if (fread(bytes, 1, size, file) != size) return 2;

  amd_comgr_data_t data;
  amd_comgr_metadata_node_t metadata;
  int count = 0;
  CHECK(amd_comgr_create_data(AMD_COMGR_DATA_KIND_EXECUTABLE, &data));
  CHECK(amd_comgr_set_data(data, size, bytes));
  CHECK(amd_comgr_get_data_metadata(data, &metadata));
  printf("{\"metadata\":");
  print_node(metadata);
  printf(",\"symbols\":{");
  CHECK(amd_comgr_iterate_symbols(data, print_symbol, &count));
  printf("}}\n");
  return 0;
}
