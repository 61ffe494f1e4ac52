# shellcheck shell=bash
# The package lists and the build step that the scripts share.
# Progress goes to standard error, which leaves standard output to the game.

source_dir=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build_dir=$(realpath -m "${SAPER_BUILD_DIR:-$source_dir/build}")

declare -A packages=(
  [play]='gcc libc6-dev meson ninja-build pkg-config gettext libglib2.0-dev libgtk-3-dev
          libgdk-pixbuf-2.0-dev libjson-glib-dev libsqlite3-dev libxml2-utils librsvg2-common
          adwaita-icon-theme gtk-update-icon-cache shared-mime-info'
  [test]='appstream desktop-file-utils groff-base xvfb xauth xdotool x11-utils openbox dbus
          at-spi2-core python3-gi python3-pyatspi gir1.2-gtk-3.0 locales fonts-dejavu-core'
  [ci]='weston fish fonts-noto-cjk orca procps'
  [deb]='build-essential debhelper lintian'
  [fuzz]='clang libclang-rt-dev'
  [lint]='git clang-format clang-tidy shellcheck flake8'
)

say() {
  echo "${0##*/}: $*" >&2
}

# Installs whatever is missing from the named lists.
install_packages() {
  local list package wanted=() missing=() as_root=()

  for list; do
    for package in ${packages[$list]}; do
      wanted+=("$package")
    done
  done

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "packages are installed for you only on Debian and Ubuntu."
    say "If the build fails, install your distribution's equivalents of: ${wanted[*]}"
    return
  fi

  mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | grep -vxFf <(list_installed_packages))
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "sudo is not installed. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi

  say "installing the missing packages: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "could not refresh every package list"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Prints each installed package, and each name that one provides.
list_installed_packages() {
  dpkg-query -W -f '${db:Status-Status} ${Package},${Provides}\n' \
    | sed -n 's/^installed //p' | tr , '\n' | awk 'NF { print $1 }'
}

# configure BUILD_DIR MESON_OPTION...: a folder that is already set up keeps its options.
configure() {
  if [[ ! -f $1/build.ninja ]]; then
    meson setup "$1" "$source_dir" "${@:2}" >&2
  elif [[ /var/lib/dpkg/status -nt $1/build.ninja ]]; then
    # Meson leaves out the tests whose tools it did not find, and would never look again.
    meson setup --reconfigure "$1" "$source_dir" >&2
  fi
}

build() {
  configure "$build_dir" && ninja -C "$build_dir" >&2 </dev/null
}
