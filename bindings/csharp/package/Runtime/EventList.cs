// A world's events, read one at a time, so that going through them makes no garbage.
using System.Collections;
using System.Collections.Generic;

namespace Hawser
{
    /// <summary>A view of the events of a world's last step. The next step changes it.</summary>
    public readonly unsafe struct EventList : IReadOnlyList<RopeEvent>
    {
        private readonly World owner;

        internal EventList(World world) => owner = world;

        /// <summary>How many there are.</summary>
        public int Count => (int)World.Leave(Native.hawser_world_event_count(World.Enter()));

        /// <summary>How many more there were than <see cref="WorldDef.MaxEvents"/>.</summary>
        public int DroppedCount =>
            (int)World.Leave(Native.hawser_world_dropped_event_count(World.Enter()));

        private World World => Require.Owner(owner, nameof(EventList));

        /// <summary>Reads one event.</summary>
        public RopeEvent this[int index]
        {
            get
            {
                hawser_event raw;
                Calls.WorldGetEvent(World, unchecked((uint)index), &raw);
                var read = default(RopeEvent);
                read.Read(owner, ref raw);
                return read;
            }
        }

        /// <summary>For <c>foreach</c>.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<RopeEvent> IEnumerable<RopeEvent>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Goes through the events in order.</summary>
        public struct Enumerator : IEnumerator<RopeEvent>
        {
            private readonly EventList list;
            private int next;

            internal Enumerator(EventList events) : this() => list = events;

            /// <inheritdoc/>
            public RopeEvent Current { get; private set; }

            object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext()
            {
                if (next >= list.Count)
                {
                    return false;
                }
                Current = list[next++];
                return true;
            }

            /// <inheritdoc/>
            public void Reset() => next = 0;

            /// <summary>There is nothing to free.</summary>
            public void Dispose()
            {
            }
        }
    }
}
