"""The operators' console. It reads its own copy of the warehouse, and writes only to the inbox."""
