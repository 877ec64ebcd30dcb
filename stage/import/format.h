// The formats that are read, and what is checked of each before assimp sees it.
#ifndef HAWSER_STAGE_IMPORT_FORMAT_H
#define HAWSER_STAGE_IMPORT_FORMAT_H

#include "source.h"

typedef struct mesh_format {
    const char *extension;
    const char *name;
    /// Refuses what assimp would misread or be slow to refuse, and tidies what it would trip on.
    bool (*prepare)(mesh_source *source, mesh_problem *problem);
    bool is_gltf;    ///< Its geometry may lie in other files, and is posed by its joints.
    bool has_units;  ///< It states its own units and axes.
} mesh_format;

/// The format that a path's extension names; null, with a reason, for none.
const mesh_format *mesh_format_of(const char *path, mesh_problem *problem);

#endif
