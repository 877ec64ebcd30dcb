// Converting vectors and rotations to Unity's, where Unity is present.
#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Hawser
{
    public partial struct Vec3
    {
        /// <summary>Widens to doubles.</summary>
        public static implicit operator Vec3(Vector3 v) => new Vec3(v.x, v.y, v.z);

        /// <summary>Rounds to floats.</summary>
        public static implicit operator Vector3(Vec3 v) =>
            new Vector3((float)v.X, (float)v.Y, (float)v.Z);
    }

    public partial struct Quat
    {
        /// <summary>Widens to doubles.</summary>
        public static implicit operator Quat(Quaternion q) => new Quat(q.x, q.y, q.z, q.w);

        /// <summary>Rounds to floats.</summary>
        public static implicit operator Quaternion(Quat q) =>
            new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);
    }

    public partial struct Vec3F
    {
        /// <summary>The same three floats.</summary>
        public static implicit operator Vector3(Vec3F v) => new Vector3(v.X, v.Y, v.Z);
    }
}
#endif
