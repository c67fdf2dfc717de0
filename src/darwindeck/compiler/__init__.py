"""The core to bytecode, and the generated code of the messages that the engine reads."""
