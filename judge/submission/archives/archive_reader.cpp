#include "submission/archives/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>

#include "submission/archives/utf8_locale.h"
#include "submission/names.h"
#include "text/strings.h"

namespace sudoku {
namespace {

Entry::Kind kind_in_archive(archive_entry* entry) {
  const auto type = archive_entry_filetype(entry);
  if (type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) return Entry::Kind::kLink;
  if (type == AE_IFDIR) return Entry::Kind::kFolder;
  return type == AE_IFREG ? Entry::Kind::kFile : Entry::Kind::kUnreadable;
}

}  // namespace

ArchiveReader::ArchiveReader(int descriptor, std::size_t largest_index, Zip zip)
    : descriptor_(descriptor),
      largest_index_(largest_index),
      archive_(archive_read_new(), archive_read_free) {
  const Utf8Locale locale;
  // Not "all": that has filters that start other programs, and a format that names files on disk.
  for (const auto support : {zip == Zip::kByIndex ? archive_read_support_format_zip_seekable
                                                  : archive_read_support_format_zip_streamable,
                             archive_read_support_format_tar, archive_read_support_format_cpio,
                             archive_read_support_format_7zip, archive_read_support_format_rar,
                             archive_read_support_format_rar5, archive_read_support_filter_gzip,
                             archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                             archive_read_support_filter_zstd}) {
    support(archive_.get());
  }
  connect();
  if (archive_read_open1(archive_.get()) != ARCHIVE_OK) {
    if (archive_errno(archive_.get()) == ENOMEM) throw std::bad_alloc();
    throw Unreadable("it is cut short, damaged or not an archive");
  }
}

// Reads at an offset of its own, and stops libarchive from taking a huge index into memory.
void ArchiveReader::connect() {
  archive_read_set_callback_data(archive_.get(), this);
  archive_read_set_read_callback(
      archive_.get(), [](archive*, void* data, const void** block) -> la_ssize_t {
        auto& self = *static_cast<ArchiveReader*>(data);
        if (self.headers_read_ == 0 && self.bytes_read_ > self.largest_index_) return -1;
        *block = self.buffer_.data();
        const ssize_t got =
            ::pread(self.descriptor_, self.buffer_.data(), self.buffer_.size(), self.offset_);
        if (got > 0) {
          self.offset_ += got;
          self.bytes_read_ += static_cast<std::size_t>(got);
        }
        return got;
      });
  archive_read_set_seek_callback(
      archive_.get(), [](archive*, void* data, la_int64_t offset, int whence) -> la_int64_t {
        auto& self = *static_cast<ArchiveReader*>(data);
        struct stat status {};
        if (whence == SEEK_END && ::fstat(self.descriptor_, &status) != 0) return ARCHIVE_FATAL;
        offset += whence == SEEK_CUR ? self.offset_ : status.st_size;
        return offset < 0 ? ARCHIVE_FATAL : self.offset_ = offset;
      });
}

std::optional<ArchiveReader::Header> ArchiveReader::next() {
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(archive_.get(), &entry);
  if (status == ARCHIVE_EOF) {
    const bool is_tar =
        (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
    const bool has_end_mark =
        archive_filter_bytes(archive_.get(), 0) > archive_read_header_position(archive_.get());
    if (is_tar && !has_end_mark) throw Unreadable("it is cut short");
    return std::nullopt;
  }
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
    encrypted_ = archive_read_has_encrypted_entries(archive_.get()) > 0;
    fail(ARCHIVE_FATAL);
  }
  ++headers_read_;
  encrypted_ = archive_entry_is_encrypted(entry) != 0;
  const char* name = archive_entry_pathname(entry);
  return Header{name == nullptr ? "" : name, kind_in_archive(entry),
                static_cast<std::uint64_t>(archive_entry_size(entry))};
}

void ArchiveReader::read(const Container::Sink& sink) {
  if (encrypted_) fail(ARCHIVE_FAILED);
  std::array<char, 64 * kKiB> piece;
  for (;;) {
    const la_ssize_t got = archive_read_data(archive_.get(), piece.data(), piece.size());
    if (got < 0) fail(got);
    if (got == 0 || !sink({piece.data(), static_cast<std::size_t>(got)})) return;
  }
}

bool ArchiveReader::is_zip() const {
  return archive_format(archive_.get()) == ARCHIVE_FORMAT_ZIP &&
         archive_filter_count(archive_.get()) == 1;
}

std::uint64_t ArchiveReader::position() const {
  return static_cast<std::uint64_t>(archive_filter_bytes(archive_.get(), 0));
}

void ArchiveReader::fail(std::int64_t status) {
  broken_ = status == ARCHIVE_FATAL;
  if (encrypted_) throw Unreadable("it is encrypted");
  if (archive_errno(archive_.get()) == ENOMEM) throw std::bad_alloc();
  if (headers_read_ == 0 && bytes_read_ > largest_index_) {
    throw Unreadable("its index is over the limit of " + size_in_words(largest_index_));
  }
  const char* cause = archive_error_string(archive_.get());
  if (cause == nullptr) throw Unreadable("it is damaged");
  if (std::string_view(cause).starts_with("Unsupported ZIP compression method")) {
    throw Unreadable(
        "the zip is compressed in a way that the judge cannot unpack, such as the Deflate64 that "
        "Windows uses for large folders; unpack it with 7-Zip or unzip, and use that folder");
  }
  throw Unreadable("it is damaged (" + decode_name(trim(cause)) + ")");
}

}  // namespace sudoku
