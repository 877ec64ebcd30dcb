// Loads a mesh file in a child process, which sends the triangles back through a pipe. assimp
// trusts its input, and this way a file that crashes it or runs away costs only an error message.
#include "mesh_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "reader.h"

// The vertices and indices follow, unless there are no triangles.
typedef struct reader_report {
    uint32_t vertex_count, triangle_count;
    mesh_problem problem;
} reader_report;

// The child shares nothing with the program: no output, no crash handlers, and no core file.
static void seclude_child(void) {
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        signal(faults[i], SIG_DFL);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static _Noreturn void read_and_send(const char *path, int pipe_end) {
    // The pipe may have taken the number of a standard stream that was closed.
    FILE *stream = fdopen(fcntl(pipe_end, F_DUPFD, STDERR_FILENO + 1), "wb");
    seclude_child();
    mesh_file mesh = {0};
    reader_report report = {0};
    if (mesh_read(path, &mesh, &report.problem)) {
        report.vertex_count = mesh.vertex_count;
        report.triangle_count = mesh.triangle_count;
    }
    fwrite(&report, sizeof report, 1, stream);
    if (report.triangle_count) {
        fwrite(mesh.vertices, 3 * sizeof *mesh.vertices, mesh.vertex_count, stream);
        fwrite(mesh.indices, 3 * sizeof *mesh.indices, mesh.triangle_count, stream);
    }
    _exit(fflush(stream) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool receive_bytes(int pipe_end, void *buffer, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = read(pipe_end, (char *)buffer + done, size - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

// Gives no reason if the child died.
static bool receive_mesh(int pipe_end, mesh_file *mesh, mesh_problem *problem) {
    reader_report report;
    if (!receive_bytes(pipe_end, &report, sizeof report)) {
        return false;
    }
    if (report.triangle_count == 0) {
        *problem = report.problem;
        return false;
    }
    size_t vertex_bytes = 3 * sizeof *mesh->vertices * report.vertex_count;
    size_t index_bytes = 3 * sizeof *mesh->indices * report.triangle_count;
    *mesh = (mesh_file){malloc(vertex_bytes), malloc(index_bytes), report.vertex_count,
                        report.triangle_count};
    if (!mesh->vertices || !mesh->indices) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    return receive_bytes(pipe_end, mesh->vertices, vertex_bytes) &&
           receive_bytes(pipe_end, mesh->indices, index_bytes);
}

static bool load_in_child(const char *path, mesh_file *mesh, mesh_problem *problem) {
    int ends[2];
    if (pipe(ends) != 0) {
        return mesh_refuse(problem, "cannot start reading it: %s", strerror(errno));
    }
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        read_and_send(path, ends[1]);
    }
    if (child < 0) {
        mesh_refuse(problem, "cannot start reading it: %s", strerror(errno));
    }
    close(ends[1]);
    bool loaded = child > 0 && receive_mesh(ends[0], mesh, problem);
    close(ends[0]);
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (loaded || problem->text[0]) {
        return loaded;
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        return mesh_refuse(problem, "it takes far longer to read than a file of its size should");
    }
    return mesh_refuse(problem,
                       "it is damaged, or needs more memory than a file of its size "
                       "should: the importer stopped on it");
}

bool mesh_file_load(const char *path, mesh_file *mesh, char *error, size_t error_size) {
    *mesh = (mesh_file){0};
    mesh_problem problem = {""};
    if (load_in_child(path, mesh, &problem)) {
        return true;
    }
    mesh_file_free(mesh);
    snprintf(error, error_size, "%s: %s", path, problem.text);
    return false;
}

void mesh_file_free(mesh_file *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (mesh_file){0};
}
