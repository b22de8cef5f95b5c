# Only SHA-256 is used, and loading the shared library would slow every start.
find_library(STATIC_CRYPTO libcrypto.a)
if(STATIC_CRYPTO)
  set(OPENSSL_USE_STATIC_LIBS ON)
endif()
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
add_module(system PUBLIC text Threads::Threads PRIVATE OpenSSL::Crypto)
