#include "cli/archive_file.h"

#include "base/file.h"
#include "cli/tree.h"
#include "os/disk.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct ArchiveFile {
    const char *path;
    FILE *file;
    struct archive *writer;
};

// libarchive takes names to be in the locale's encoding, and marks a zip's names as UTF-8 only if
// that is UTF-8. The rest of the engine wants the "C" locale.
static void use_utf8_names(bool on) {
    if (!setlocale(LC_CTYPE, on ? "C.UTF-8" : "C")) {
        setlocale(LC_CTYPE, "");
    }
}

static bool fail(const ArchiveFile *archive, Error *error) {
    const char *reason = archive_error_string(archive->writer);
    return error_at(error, archive->path, 0, "cannot write: %s", reason ? reason : strerror(errno));
}

ArchiveFile *archive_file_create(const char *path, ArchiveFormat format, Error *error) {
    ArchiveFile *archive = malloc(sizeof *archive);
    struct archive *writer = archive ? archive_write_new() : NULL;
    FILE *file = writer ? disk_open_to_write(path) : NULL;
    if (!file) {
        error_at(error, path, 0, "cannot write: %s", strerror(errno));
        archive_write_free(writer);
        free(archive);
        return NULL;
    }
    *archive = (ArchiveFile){path, file, writer};
    use_utf8_names(true);
    if (format == ARCHIVE_ZIP) {
        archive_write_set_format_zip(writer);
        archive_write_set_options(writer, "hdrcharset=UTF-8");
    } else {
        archive_write_set_format_gnutar(writer);
        archive_write_add_filter_gzip(writer);
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    if (archive_write_open_FILE(writer, file) != ARCHIVE_OK) {
        fail(archive, error);
        archive_file_close(archive, &(Error){0});
        return NULL;
    }
    return archive;
}

// Judged by the contents, because files on Windows have no such mark to copy.
static bool is_program(const Buffer *bytes) {
    return strncmp(bytes->data, "\177ELF", 4) == 0 || strncmp(bytes->data, "#!", 2) == 0;
}

static bool add_entry(TreeEntry entry, void *user, Error *error) {
    ArchiveFile *archive = user;
    Buffer bytes = {0};
    bool ok = entry.is_folder || file_read(entry.path, &bytes, error);
    struct archive_entry *header = archive_entry_new();
    if (ok && !header) {
        ok = error_out_of_memory(error);
    }
    if (ok) {
        archive_entry_copy_pathname(header, entry.name);
        archive_entry_set_filetype(header, entry.is_folder ? AE_IFDIR : AE_IFREG);
        archive_entry_set_perm(header, entry.is_folder || is_program(&bytes) ? 0755 : 0644);
        archive_entry_set_size(header, (la_int64_t)bytes.size);
        archive_entry_set_mtime(header, time(NULL), 0);
        if (archive_write_header(archive->writer, header) < ARCHIVE_WARN ||
            (bytes.size > 0 && archive_write_data(archive->writer, bytes.data, bytes.size) < 0)) {
            ok = fail(archive, error);
        }
    }
    archive_entry_free(header);
    buffer_free(&bytes);
    return ok;
}

bool archive_file_add(ArchiveFile *archive, const char *path, const char *name, Error *error) {
    return tree_walk(path, name, &(TreeWalk){.visit = add_entry, .user = archive}, error);
}

bool archive_file_close(ArchiveFile *archive, Error *error) {
    bool ok = archive_write_close(archive->writer) == ARCHIVE_OK;
    if (!ok) {
        fail(archive, error);
    }
    archive_write_free(archive->writer);
    if (fclose(archive->file) != 0 && ok) {
        ok = error_at(error, archive->path, 0, "cannot write: %s", strerror(errno));
    }
    use_utf8_names(false);
    free(archive);
    return ok;
}

static bool has_entry(struct archive *reader, const char *name) {
    struct archive_entry *header;
    int status;
    while ((status = archive_read_next_header(reader, &header)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN) {
        const char *path = archive_entry_pathname(header);
        const char *slash = path ? strchr(path, '/') : NULL;
        if ((path && strcmp(path, name) == 0) || (slash && strcmp(slash + 1, name) == 0)) {
            return true;
        }
    }
    return false;
}

bool archive_file_holds(const char *path, const char *name) {
    int64_t size;
    FILE *file = disk_open_to_read(path, &size);
    if (!file) {
        return false;
    }
    use_utf8_names(true);
    struct archive *reader = archive_read_new();
    bool found = false;
    if (reader && size > 0) {
        archive_read_support_filter_gzip(reader);
        archive_read_support_format_tar(reader);
        archive_read_support_format_zip_streamable(reader);
        found = archive_read_open_FILE(reader, file) == ARCHIVE_OK && has_entry(reader, name);
    }
    archive_read_free(reader);
    use_utf8_names(false);
    fclose(file);
    return found;
}
