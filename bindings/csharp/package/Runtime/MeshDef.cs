// A mesh's arrays as spans, measured so that the library never reads past one.
using System;

namespace Hawser
{
    /// <summary>How to make a mesh, of at most 50,000,000 triangles.</summary>
    public ref struct MeshDef
    {
        /// <summary>What the spans mean. Default MeshType.Triangles.</summary>
        public MeshType Type;

        /// <summary>x, y and z of each vertex; for a height field, heights row by row.</summary>
        public ReadOnlySpan<float> Vertices;

        /// <summary>Three for each triangle. Empty takes the vertices three at a time.</summary>
        public ReadOnlySpan<int> Indices;

        /// <summary>
        /// One for each triangle, side of an outline or cell of a height field. Empty leaves it to
        /// the shape.
        /// </summary>
        public ReadOnlySpan<Surface> Surfaces;

        /// <summary>Floats from one vertex to the next. Default 0: packed.</summary>
        public int VertexStride;

        /// <summary>Heights in one row of a height field; 2 or more.</summary>
        public int Columns;

        /// <summary>The game's own value.</summary>
        public ulong User;

        internal void Measure(ref hawser_mesh_def raw)
        {
            int width = Type == MeshType.HeightField ? 1 : 3;
            int stride = VertexStride == 0 ? width : VertexStride;
            Require.That(stride >= width, "VertexStride must be 0, or at least one vertex.");
            Require.That(
                stride > width || Vertices.Length % width == 0,
                "Vertices must have three floats for each vertex.");
            Require.That(Indices.Length % 3 == 0, "Indices must have three for each triangle.");
            raw.type = Type;
            raw.vertex_count =
                Vertices.Length < width ? 0 : (uint)((Vertices.Length - width) / stride) + 1;
            raw.vertex_stride = unchecked((uint)stride * sizeof(float));
            raw.triangle_count = (uint)Indices.Length / 3;
            raw.columns = (uint)Math.Max(Columns, 0);
            raw.user = User;
        }

        /// <summary>The surfaces as the library's bytes; null for none.</summary>
        internal byte[] PackSurfaces(ref hawser_mesh_def measured)
        {
            if (Surfaces.IsEmpty)
            {
                return null;
            }
            Require.Length(nameof(Surfaces), Surfaces.Length, FaceCount(ref measured));
            var bytes = new byte[Surfaces.Length];
            for (int i = 0; i < bytes.Length; i++)
            {
                // A value that is no surface must not wrap round to one.
                bytes[i] = (byte)Math.Min(unchecked((uint)Surfaces[i]), byte.MaxValue);
            }
            return bytes;
        }

        private int FaceCount(ref hawser_mesh_def measured)
        {
            int vertices = (int)measured.vertex_count;
            switch (Type)
            {
                case MeshType.Triangles:
                    return (Indices.IsEmpty ? vertices : Indices.Length) / 3;
                case MeshType.Outline:
                    return vertices;
                case MeshType.HeightField:
                    Require.That(Columns >= 2, "Columns must be 2 or more.");
                    return Math.Max((vertices / Columns) - 1, 0) * (Columns - 1);
                default:
                    return 0;
            }
        }
    }
}
