# shellcheck shell=bash
# One function for each host. LANGUAGES narrows what judge/tests/hosts/inside.sh tries, and TESTS and
# TEST_LANGUAGES narrow its containment tests further.
: "${root:?}" "${work:?}"
# shellcheck disable=SC2034 # scripts/hosts reads it.
all_hosts=(bare debian-11 ubuntu-22.04 ubuntu-24.04 uutils rhel-8 rhel-9 conda-gcc conda-jdk-21
  conda-jdk-25 conda-python clang rootless gvisor linux-5.10 arm64 gradescope boost actionlint)

# Where only a toolchain differs, the tests of other kernels would show nothing new.
toolchain_tests=TESTS=Containment.AsRoot

host_bare() {
  bare_root bookworm
  in_container bookworm-bare LANGUAGES='c cpp' TEST_LANGUAGES=c
}

distribution() {
  full_root "$@"
  in_container "$1-full" "$toolchain_tests"
}
host_debian_11() { distribution bullseye; }
host_ubuntu_22_04() { distribution jammy Ubuntu; }
host_ubuntu_24_04() { distribution noble Ubuntu; }

# Ubuntu 26.04's env, from uutils, panics in the sandbox. This one fails wherever a filter binds it.
host_uutils() {
  bare_root bookworm
  cat >"${scratch:?}/env" <<'END'
#!/bin/bash
grep -q '^Seccomp:.0' /proc/self/status || exit 101
exec /payload/busybox env "$@"
END
  chmod 755 "$scratch/env"
  contained bookworm-bare --ro-bind "$scratch/env" /usr/bin/env \
    /payload/busybox env LANGUAGES='c cpp' "$toolchain_tests" bash /payload/inside.sh
}

# Debian's programs under RHEL's name, without the static libraries that RHEL keeps apart.
copy_as_rhel() {
  cp -al "$work/bookworm-full" "$work/rhel" &&
    find "$work/rhel/usr/lib" \( -name libc.a -o -name 'libm*.a' -o -name libstdc++.a \) -delete &&
    rm "$work/rhel/etc/os-release" && printf 'ID=rhel\nID_LIKE=fedora\n' >"$work/rhel/etc/os-release"
}

# rhel VERSION LAYER SETTING...
rhel() {
  full_root bookworm
  once rhel copy_as_rhel
  in_imitation "rhel-$1" rhel "LAYER=$2" "${@:3}"
}
host_rhel_8() { rhel 8 namespaces 'TESTS=InNamespaces.*'; }
host_rhel_9() { rhel 9 landlock LANGUAGES='c python' TEST_LANGUAGES=python "$toolchain_tests"; }

# conda_toolchain NAME LANGUAGES PACKAGE...: in a root that has no language of its own.
conda_toolchain() {
  base_root bookworm
  conda_packages "$1" "${@:3}"
  in_container bookworm "PATH=$work/$1/bin:${guest_path:?}" "LANGUAGES=$2" "$toolchain_tests"
}
host_conda_gcc() { conda_toolchain conda-gcc 'c cpp' 'gxx>=14' gcc binutils; }
host_conda_jdk_21() { conda_toolchain conda-jdk-21 java openjdk=21; }
host_conda_jdk_25() { conda_toolchain conda-jdk-25 java openjdk=25; }
host_conda_python() { conda_toolchain conda-python python 'python>=3.13'; }

host_clang() {
  base_root bookworm
  root_with bookworm-clang bookworm clang libclang-rt-dev
  ln -sf /usr/bin/clang "$work/bookworm-clang/usr/local/bin/gcc"
  ln -sf /usr/bin/clang++ "$work/bookworm-clang/usr/local/bin/g++"
  in_container bookworm-clang LANGUAGES='c cpp' "$toolchain_tests"
}

host_rootless() {
  full_root bookworm
  in_rootless_container bookworm-full TEST_LANGUAGES='c java python'
}

host_gvisor() {
  full_root bookworm
  in_gvisor bookworm-full LANGUAGES='c java python' TESTS=Containment.AsRootOnLinux414
}

machine_packages=(bash coreutils dash findutils grep sed util-linux libc-bin gcc libc6-dev)

host_linux_5_10() {
  once linux-5.10 unpack_packages linux-5.10 bullseye amd64 "${machine_packages[@]}" linux-image-cloud-amd64
  # shellcheck disable=SC2034 # in_machine reads them.
  local qemu=(qemu-system-x86_64 -cpu Nehalem) console=ttyS0
  in_machine linux-5.10 LANGUAGES=c TESTS=Containment.AsRootWithoutLandlock
}

host_arm64() {
  once arm64 unpack_packages arm64 bookworm arm64 "${machine_packages[@]}" busybox-static \
    default-jdk-headless linux-image-cloud-arm64
  build_for_arm64
  make_arm64_payload
  # shellcheck disable=SC2034 # in_machine reads them.
  local qemu=(qemu-system-aarch64 -machine virt -cpu "max,pauth=off,sve256=on") console=ttyAMA0
  in_machine arm64 "PATH=/usr/lib/jvm/default-java/bin:$guest_path" LANGUAGES='c java' \
    TEST_LANGUAGES=c TESTS=Containment.AsRoot
}

# The groups lie within this process's own, so that those limits still hold.
join_small_groups() {
  local controller
  for controller in memory cpu; do
    groups+=("/sys/fs/cgroup/$controller$(sed -n "s/^[0-9]*:$controller\(,cpuacct\)\?://p" /proc/self/cgroup)/hosts-$$")
  done
  trap 'rmdir "${groups[@]}"' EXIT
  { mkdir "${groups[@]}" && echo 768M >"${groups[0]}/memory.limit_in_bytes" &&
    echo 50000 >"${groups[1]}/cpu.cfs_quota_us"; } || unavailable "it needs control groups of version 1"
}

host_gradescope() {
  local image=${scratch:?}/gradescope
  groups=()
  base_root bookworm
  join_small_groups
  cp -a "$work/bookworm" "$image"
  mkdir -p "$image/autograder/source"
  busybox unzip -q "${payload:?}/gradescope.zip" -d "$image/autograder/source"
  (
    for group in "${groups[@]}"; do echo $BASHPID >"$group/cgroup.procs"; done
    online "$image" bash /autograder/source/setup.sh
    mkdir -p "$image"/{payload,"$work"}
    contained "${image#"$work"/}" --bind "$image/autograder" /autograder bash /payload/gradescope.sh
  )
}

host_boost() {
  conda_packages conda-boost libboost-headers
  local unit
  grep -rl --include='*.cpp' --exclude='*_test.cpp' '<boost/' "$root/judge" | while read -r unit; do
    g++ -std=c++20 -fsyntax-only -Wall -Wextra -Wno-missing-field-initializers -Werror \
      -isystem "$work/conda-boost/include" -I "$root/judge" -I "$root/reference" "$unit"
  done
  echo "@tried Boost $(sed -n 's/^#define BOOST_LIB_VERSION "\(.*\)"/\1/p' \
    "$work/conda-boost/include/boost/version.hpp" | tr _ .): the files that use it compile"
  echo "@result passed"
}

host_actionlint() {
  conda_packages conda-actionlint actionlint
  busybox unzip -q "$payload/kit.zip" -d "$scratch/kit"
  "$work/conda-actionlint/bin/actionlint" "$scratch"/kit/.github/workflows/*.yml
  echo "@tried actionlint $("$work/conda-actionlint/bin/actionlint" -version | sed -n 1p) on the kit's workflow"
  echo "@result passed"
}
