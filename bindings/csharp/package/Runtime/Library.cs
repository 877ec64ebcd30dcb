// What the library offers without a world.
namespace Hawser
{
    /// <summary>The native library's version, and its words for named values.</summary>
    public static unsafe class Library
    {
        /// <summary>As "major.minor.patch".</summary>
        public static string Version => Native.Text(Native.hawser_version());

        /// <summary>
        /// Raised when a release gives other bits for the same calls. Peers that predict must
        /// share it.
        /// </summary>
        public static int SimulationRevision => (int)Native.hawser_simulation_revision();

        /// <summary>The word that files and other languages use, such as "bad_id".</summary>
        public static string NameOf(Status status) =>
            Native.Text(Native.hawser_status_name(status));

        /// <summary>Such as "zip"; null for a value that is no preset.</summary>
        public static string NameOf(Preset preset) =>
            Native.Text(Native.hawser_preset_name(preset));

        /// <summary>Such as "flying"; null for a value that is no phase.</summary>
        public static string NameOf(Phase phase) => Native.Text(Native.hawser_phase_name(phase));

        /// <summary>Such as "attach"; null for a value that is no type.</summary>
        public static string NameOf(RopeEventType type) =>
            Native.Text(Native.hawser_event_name(type));

        /// <summary>Such as "target_gone"; null for a value that is no reason.</summary>
        public static string NameOf(Reason reason) =>
            Native.Text(Native.hawser_reason_name(reason));
    }
}
