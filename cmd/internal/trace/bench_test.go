package trace

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// writePresentMon writes a log in which every tenth row is the compositor's.
func writePresentMon(b *testing.B, rows int) (path string, size int64) {
	path = filepath.Join(b.TempDir(), "log.csv")
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	w := bufio.NewWriter(file)
	fmt.Fprintln(w, "Application,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,FrameType,"+
		"CPUStartTime,FrameTime,CPUBusy,CPUWait,GPULatency,GPUTime,GPUBusy,GPUWait,DisplayLatency,DisplayedTime,AnimationError")
	for i := range rows {
		chain := "Game.exe,4120,0x1F2A3B4C5D0"
		if i%10 == 9 {
			chain = "dwm.exe,900,0x2E3D4C5B6A0"
		}
		fmt.Fprintf(w, "%s,DXGI,0,512,1,Hardware: Independent Flip,Application,%d.1250,%d.%04d,6.1234,0.4321,1.2345,6.5432,5.4321,1.1111,12.3456,6.9444,NA\n",
			chain, 7*i, 6+i%3, i%9973)
	}
	flushErr := w.Flush()
	size, err = file.Seek(0, io.SeekCurrent)
	if err := errors.Join(flushErr, err, file.Close()); err != nil {
		b.Fatal(err)
	}
	return path, size
}

func BenchmarkPresentMon(b *testing.B) {
	for _, rows := range []int{100_000, 1_000_000} {
		path, size := writePresentMon(b, rows)
		b.Run(fmt.Sprint("Open/", rows), func(b *testing.B) {
			b.SetBytes(size)
			for b.Loop() {
				if log, err := Open(b.Context(), path, Options{}); err != nil || len(log.Frames) != rows/10*9 {
					b.Fatal("misread: ", err)
				}
			}
			// All that the process has asked of the system bounds its peak.
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/(1<<20), "peak-MiB")
		})
		b.Run(fmt.Sprint("BareCSV/", rows), func(b *testing.B) {
			b.SetBytes(size)
			for b.Loop() {
				if err := bareCSVPass(path); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func bareCSVPass(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	r := csv.NewReader(bufio.NewReaderSize(file, 64<<10))
	r.ReuseRecord = true
	for err == nil {
		_, err = r.Read()
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, file.Close())
}
