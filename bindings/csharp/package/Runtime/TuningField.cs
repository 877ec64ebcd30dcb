// A tuning's fields as a table, with a way to read and write each without reflection.
using System;
using System.Collections.Generic;

namespace Hawser
{
    /// <summary>One field of <see cref="Tuning"/>.</summary>
    public sealed unsafe class TuningField
    {
        private readonly uint offset;

        private TuningField(hawser_field raw)
        {
            var choices = new List<string>();
            for (byte** choice = raw.choices; choice != null && *choice != null; choice++)
            {
                choices.Add(Native.Text(*choice));
            }
            Choices = choices.AsReadOnly();
            Name = Native.Text(raw.name);
            Group = Native.Text(raw.group);
            Unit = Native.Text(raw.unit);
            Type = raw.type;
            LengthPower = raw.length_power;
            Least = raw.least;
            Most = raw.most;
            offset = raw.offset;
        }

        /// <summary>As in C and in scene files, such as "hook_speed".</summary>
        public string Name { get; }

        /// <summary>Such as "shot" or "zip".</summary>
        public string Group { get; }

        /// <summary>Such as "m/s"; empty for none.</summary>
        public string Unit { get; }

        /// <summary>The words for a choice. Empty for any other type.</summary>
        public IReadOnlyList<string> Choices { get; }

        /// <summary>What kind of value it has.</summary>
        public TuningFieldType Type { get; }

        /// <summary>It scales with <see cref="WorldDef.UnitsPerMetre"/> to this power.</summary>
        public int LengthPower { get; }

        /// <summary>The lower end of its range.</summary>
        public double Least { get; }

        /// <summary>The upper end of its range.</summary>
        public double Most { get; }

        /// <summary>Reads it. A switch is 0 or 1, and a choice is an index.</summary>
        public double GetValue(Tuning tuning)
        {
            hawser_tuning raw = tuning.ToNative(null);
            byte* at = (byte*)&raw + offset;
            return Type == TuningFieldType.Number ? *(double*)at : *(uint*)at;
        }

        /// <summary>Writes it, unless the value is out of range.</summary>
        public void SetValue(ref Tuning tuning, double value)
        {
            bool isNumber = Type == TuningFieldType.Number;
            if (!(value >= Least && value <= Most) || (!isNumber && value != Math.Floor(value)))
            {
                string kind = isNumber ? "a number" : "a whole number";
                throw new HawserException(Status.BadArgument, FormattableString.Invariant(
                    $"{Name} must be {kind} from {Least} to {Most}."));
            }
            hawser_tuning raw = tuning.ToNative(null);
            byte* at = (byte*)&raw + offset;
            if (isNumber)
            {
                *(double*)at = value;
            }
            else
            {
                *(uint*)at = (uint)value;
            }
            tuning.Read(null, ref raw);
        }

        internal static IReadOnlyList<TuningField> DescribeAll()
        {
            var fields = new List<TuningField>();
            for (uint i = 0; i < Native.hawser_tuning_field_count(); i++)
            {
                hawser_field raw;
                Native.Check(Native.hawser_tuning_describe(i, &raw, (uint)sizeof(hawser_field)));
                // A later library has fields past the end of this binding's struct.
                if (raw.offset < sizeof(hawser_tuning))
                {
                    fields.Add(new TuningField(raw));
                }
            }
            return fields.AsReadOnly();
        }
    }
}
