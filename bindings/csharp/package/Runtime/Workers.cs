// Threads that share a world's step. Parallel.For would make garbage in every step.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Hawser
{
    internal sealed class Workers : IDisposable
    {
#if UNITY_WEBGL && !UNITY_EDITOR
        internal static bool AreSupported => false;
#else
        internal static bool AreSupported => true;
#endif

        // More ranges than threads, so that one slow range does not leave the others idle.
        private const int RangesPerThread = 4;

        private readonly object gate = new object();
        private readonly Dictionary<long, Native.hawser_job_function> functions =
            new Dictionary<long, Native.hawser_job_function>();

        // All of these are guarded by the gate.
        private Native.hawser_job_function function;
        private IntPtr job;
        private uint threadCount, itemCount, rangeLength, nextItem, running;
        private bool disposed;

        /// <summary>Starts all threads but one: the caller of Run is worker 0.</summary>
        internal void Start(uint count)
        {
            threadCount = count;
            for (uint i = 1; i < count; i++)
            {
                uint worker = i;
                new Thread(() => Work(worker)) { IsBackground = true, Name = "Hawser" }.Start();
            }
        }

        internal void Run(uint count, IntPtr run, IntPtr context)
        {
            bool interrupted = false, posted = false;
            while (true)
            {
                // The library is waiting for every item, so an interruption has to wait too.
                try
                {
                    if (!posted)
                    {
                        Post(count, run, context);
                        posted = true;
                    }
                    Work(0);
                    break;
                }
                catch (ThreadInterruptedException)
                {
                    interrupted = true;
                }
            }
            if (interrupted)
            {
                Thread.CurrentThread.Interrupt();
            }
        }

        public void Dispose()
        {
            lock (gate)
            {
                disposed = true;
                Monitor.PulseAll(gate);
            }
        }

        private void Post(uint count, IntPtr run, IntPtr context)
        {
            lock (gate)
            {
                if (!functions.TryGetValue((long)run, out function))
                {
                    function =
                        Marshal.GetDelegateForFunctionPointer<Native.hawser_job_function>(run);
                    functions.Add((long)run, function);
                }
                job = context;
                itemCount = count;
                nextItem = 0;
                rangeLength = (count / (threadCount * RangesPerThread)) + 1;
                Monitor.PulseAll(gate);
            }
        }

        /// <summary>Worker 0 returns when the job is done, and the others on disposal.</summary>
        private void Work(uint worker)
        {
            while (true)
            {
                uint first, end;
                lock (gate)
                {
                    while (nextItem == itemCount)
                    {
                        if (worker == 0 ? running == 0 : disposed)
                        {
                            return;
                        }
                        Monitor.Wait(gate);
                    }
                    first = nextItem;
                    nextItem = end = Math.Min(first + rangeLength, itemCount);
                    if (worker != 0)
                    {
                        running++;
                    }
                }
                function(job, first, end, worker);
                if (worker != 0)
                {
                    lock (gate)
                    {
                        running--;
                        Monitor.PulseAll(gate);
                    }
                }
            }
        }
    }
}
