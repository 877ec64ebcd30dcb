// Runs assimp on a checked copy of the file. assimp opens files only through this one, so it sees
// no material or texture, and nothing that could block.
#include "reader.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "allowance.h"
#include "flatten.h"
#include "format.h"
#include "pose.h"

typedef struct known_file {
    char *path;
    mesh_source source;
    struct known_file *next;
} known_file;

typedef struct reading {
    const char *path;
    size_t folder_length;  ///< Of `path`, with its last slash.
    const mesh_format *format;
    mesh_allowance allowance;
    known_file *files;
    uint64_t total_bytes;
    mesh_problem buffer_problem;  ///< Why the first buffer that could not be read could not.
    bool dropped_faces;
} reading;

typedef struct open_file {
    struct aiFile calls;
    const mesh_source *source;
    size_t offset;
} open_file;

// ---- Files as assimp sees them ------------------------------------------------------------------

static size_t file_size(struct aiFile *calls) { return ((open_file *)calls)->source->size; }

static size_t file_tell(struct aiFile *calls) { return ((open_file *)calls)->offset; }

static size_t file_read(struct aiFile *calls, char *buffer, size_t size, size_t count) {
    open_file *file = (open_file *)calls;
    size_t left = size ? (file->source->size - file->offset) / size : 0;
    count = count < left ? count : left;
    memcpy(buffer, file->source->bytes + file->offset, size * count);
    file->offset += size * count;
    return count;
}

static aiReturn file_seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    open_file *file = (open_file *)calls;
    offset += origin == aiOrigin_CUR ? file->offset : origin == aiOrigin_END ? file_size(calls) : 0;
    if (offset > file_size(calls)) {
        return aiReturn_FAILURE;
    }
    file->offset = offset;
    return aiReturn_SUCCESS;
}

static known_file *add_file(reading *job, const char *path, uint64_t size, mesh_problem *problem) {
    if (size > MESH_FILE_MAX_BYTES - job->total_bytes) {
        mesh_refuse(problem, "it is larger than the limit of %d MiB", MESH_FILE_MAX_BYTES >> 20);
        return NULL;
    }
    job->total_bytes += size;
    mesh_allowance_set(&job->allowance, job->total_bytes);
    known_file *file = calloc(1, sizeof *file);
    if (!file || !(file->path = strdup(path))) {
        mesh_refuse(problem, "there is not enough memory for it");
        return NULL;
    }
    if (!mesh_source_read(path, (size_t)size, &file->source, problem)) {
        return NULL;
    }
    file->next = job->files;
    job->files = file;
    return file;
}

static known_file *find_file(reading *job, const char *path) {
    for (known_file *file = job->files; file; file = file->next) {
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }
    // assimp tries several spellings of a name, so only a file that is there is worth a reason.
    uint64_t size = 0;
    mesh_problem absent;
    if (!job->format->is_gltf || !mesh_source_measure(path, &size, &absent)) {
        return NULL;
    }
    return add_file(job, path, size, &job->buffer_problem);
}

// glTF names its buffers by URI, such as "my%20level.bin", and assimp passes them on as they are,
// after the model's folder.
static known_file *find_escaped_file(reading *job, const char *path) {
    char *plain = strncmp(path, job->path, job->folder_length) == 0 ? strdup(path) : NULL;
    if (!plain) {
        return NULL;
    }
    char *to = plain + job->folder_length;
    for (const char *from = path + job->folder_length; *from; from++) {
        if (*from == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
    known_file *file = find_file(job, plain);
    free(plain);
    return file;
}

static struct aiFile *file_open(struct aiFileIO *system, const char *path, const char *mode) {
    reading *job = (reading *)system->UserData;
    const known_file *known = find_file(job, path);
    known = known ? known : find_escaped_file(job, path);
    open_file *file = known && mode[0] == 'r' ? malloc(sizeof *file) : NULL;
    if (!file) {
        return NULL;
    }
    *file = (open_file){.calls = {.ReadProc = file_read,
                                  .TellProc = file_tell,
                                  .FileSizeProc = file_size,
                                  .SeekProc = file_seek},
                        .source = &known->source};
    return &file->calls;
}

static void file_close(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    free(file);
}

// ---- Units and axes -----------------------------------------------------------------------------

static double setting(const struct aiScene *scene, const char *key, double otherwise) {
    const struct aiMetadata *settings = scene->mMetaData;
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, key) == 0) {
            return entry->mType == AI_INT32    ? *(const int32_t *)entry->mData
                   : entry->mType == AI_FLOAT  ? (double)*(const float *)entry->mData
                   : entry->mType == AI_DOUBLE ? *(const double *)entry->mData
                                               : otherwise;
        }
    }
    return otherwise;
}

// An FBX file says which of its axes point right, up and to the front, and how many centimetres
// its unit is. Its root has no transform of its own, so this one replaces whatever correction a
// given version of assimp puts there.
static bool fbx_root(const struct aiScene *scene, struct aiMatrix4x4 *root, mesh_problem *problem) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    double metres = setting(scene, "UnitScaleFactor", 1) / 100;
    ai_real rows[4][4] = {[3][3] = 1};
    unsigned axes_seen = 0;
    for (int row = 0; row < 3; row++) {
        double axis = setting(scene, keys[row][0], row);
        if (axis >= 0 && axis <= 2) {
            double sign = setting(scene, keys[row][1], 1) < 0 ? -1 : 1;
            rows[row][(int)axis] = (ai_real)(sign * metres);
            axes_seen |= 1U << (int)axis;
        }
    }
    memcpy(root, rows, sizeof rows);
    return (axes_seen == 7 && metres > 0) ||
           mesh_refuse(problem, "its GlobalSettings do not give three axes and a unit");
}

// ---- Reading ------------------------------------------------------------------------------------

// The glTF importers drop such faces with no more than a warning.
static void watch_log(const char *message, char *user) {
    ((reading *)user)->dropped_faces |= strstr(message, "out-of-range indices") != NULL;
}

static bool explain_failure(const reading *job, mesh_problem *problem) {
    const char *reason = aiGetErrorString();
    if (job->buffer_problem.text[0]) {
        return mesh_refuse(problem, "with its buffers, %s", job->buffer_problem.text);
    }
    if (strstr(reason, "bad_alloc") || strstr(reason, "bad_array_new_length")) {
        return mesh_refuse(problem, "it claims far more data than a file of its size can hold");
    }
    if (!*reason || strstr(reason, "No suitable reader")) {
        return mesh_refuse(problem, "it is damaged, or is not %s", job->format->name);
    }
    return mesh_refuse(problem, "it is not valid %s: %s", job->format->name, reason);
}

static const struct aiScene *import_scene(reading *job, mesh_problem *problem) {
    struct aiLogStream log = {watch_log, (char *)job};
    aiAttachLogStream(&log);
    struct aiFileIO system = {file_open, file_close, (char *)job};
    const struct aiScene *scene = aiImportFileEx(job->path, 0, &system);
    if (scene && job->dropped_faces) {
        mesh_refuse(problem, "it has faces that name vertices which are not there");
        return NULL;
    }
    if (scene && !mesh_check_faces(scene, problem)) {
        return NULL;
    }
    if (scene && (!scene->mRootNode || scene->mNumMeshes == 0)) {
        mesh_refuse(problem, "it has no triangles");
        return NULL;
    }
    if (!scene) {
        explain_failure(job, problem);
    }
    return scene;
}

bool mesh_read(const char *path, mesh_file *mesh, mesh_problem *problem) {
    uint64_t size = 0;
    if (!mesh_source_measure(path, &size, problem)) {
        return false;
    }
    const char *slash = strrchr(path, '/');
    reading job = {.path = path,
                   .folder_length = slash ? (size_t)(slash + 1 - path) : 0,
                   .format = mesh_format_of(path, problem),
                   .allowance = mesh_allowance_begin()};
    known_file *file = job.format ? add_file(&job, path, size, problem) : NULL;
    if (!file || !job.format->prepare(&file->source, problem)) {
        return false;
    }
    const struct aiScene *scene = import_scene(&job, problem);
    if (!scene || (job.format->is_gltf && !mesh_pose(scene, problem))) {
        return false;
    }
    mesh_layout layout = {scene->mRootNode->mTransformation, .skins_posed = job.format->is_gltf};
    return (!job.format->has_units || fbx_root(scene, &layout.root, problem)) &&
           mesh_flatten(scene, &layout, &job.allowance, mesh, problem);
}
