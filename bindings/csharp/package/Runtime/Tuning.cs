// Making and checking a tuning.
using System;
using System.Collections.Generic;

namespace Hawser
{
    public unsafe partial struct Tuning
    {
        private static IReadOnlyList<TuningField> fields;

        /// <summary>A preset in metres, for when there is no world yet.</summary>
        public Tuning(Preset preset) : this()
        {
            hawser_tuning raw;
            Native.Check(
                Native.hawser_tuning_init(IntPtr.Zero, &raw, (uint)sizeof(hawser_tuning), preset));
            Read(null, ref raw);
        }

        /// <summary>A preset in the world's units.</summary>
        public Tuning(World world, Preset preset) : this()
        {
            hawser_tuning raw;
            Calls.TuningInit(Require.NotNull(world, nameof(world)), &raw, preset);
            Read(world, ref raw);
        }

        /// <summary>Each field's name, unit and range, for editors and file formats.</summary>
        public static IReadOnlyList<TuningField> Fields =>
            fields ?? (fields = TuningField.DescribeAll());

        /// <summary>Throws if a value is out of range, with a message that names it.</summary>
        public void Check()
        {
            hawser_tuning raw = ToNative(null);
            byte* problem = null;
            Status status = Native.hawser_tuning_check(&raw, &problem);
            Native.Check(status, problem);
        }
    }
}
