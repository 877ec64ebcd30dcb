// Making vectors and rotations, and converting them to System.Numerics.
using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Hawser
{
    public partial struct Vec3
    {
        /// <summary>From its components.</summary>
        public Vec3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>Widens to doubles.</summary>
        public static implicit operator Vec3(Vector3 v) => new Vec3(v.X, v.Y, v.Z);

        /// <summary>Rounds to floats.</summary>
        public static implicit operator Vector3(Vec3 v) =>
            new Vector3((float)v.X, (float)v.Y, (float)v.Z);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Quat
    {
        /// <summary>From its components.</summary>
        public Quat(double x, double y, double z, double w)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        /// <summary>Widens to doubles.</summary>
        public static implicit operator Quat(Quaternion q) => new Quat(q.X, q.Y, q.Z, q.W);

        /// <summary>Rounds to floats.</summary>
        public static implicit operator Quaternion(Quat q) =>
            new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

    public partial struct RigidPose
    {
        /// <summary>At a position, and not turned unless a rotation is given.</summary>
        public RigidPose(Vec3 position, Quat rotation = default)
        {
            Position = position;
            Rotation = rotation;
        }
    }

    public partial struct BodyState
    {
        /// <summary>At a position, and not turned.</summary>
        public BodyState(Vec3 position, Vec3 velocity = default) : this()
        {
            Pose.Position = position;
            Velocity = velocity;
        }
    }

    /// <summary>A point or a direction in floats, for drawing.</summary>
    [Serializable, StructLayout(LayoutKind.Sequential)]
    public partial struct Vec3F
    {
        /// <summary>Along x.</summary>
        public float X;

        /// <summary>Along y.</summary>
        public float Y;

        /// <summary>Along z.</summary>
        public float Z;

        /// <summary>The same three floats.</summary>
        public static implicit operator Vector3(Vec3F v) => new Vector3(v.X, v.Y, v.Z);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A 3 by 3 matrix.</summary>
    [Serializable, StructLayout(LayoutKind.Sequential)]
    public struct Mat3
    {
        /// <summary>The first row.</summary>
        public Vec3 X;

        /// <summary>The second row.</summary>
        public Vec3 Y;

        /// <summary>The third row.</summary>
        public Vec3 Z;
    }
}
