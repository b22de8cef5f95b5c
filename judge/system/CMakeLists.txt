find_package(OpenSSL REQUIRED COMPONENTS Crypto)
add_module(system PUBLIC text Threads::Threads PRIVATE OpenSSL::Crypto)
