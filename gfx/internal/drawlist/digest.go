package drawlist

import (
	"hash/maphash"
	"unsafe"
)

var seed = maphash.MakeSeed()

// Digest returns a hash of all that decides the picture. Within one process, lists that draw alike have the same one.
func (l *List) Digest() uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	maphash.WriteComparable(&h, l.Atlas)
	maphash.WriteComparable(&h, l.Atlas.Revision)
	for _, sheet := range l.Sheets {
		sheet.hash(&h)
	}
	l.Main.hash(&h)
	return h.Sum64()
}

func (p *Pass) hash(h *maphash.Hash) {
	maphash.WriteComparable(h, p.Size)
	maphash.WriteComparable(h, p.Background)
	maphash.WriteComparable(h, p.Sampling)
	_, _ = h.Write(Bytes(p.Quads)) // a Hash takes everything
	_, _ = h.Write(Bytes(p.Spheres))
	_, _ = h.Write(Bytes(p.Views))
	for _, instance := range p.Meshes {
		maphash.WriteComparable(h, instance)
		maphash.WriteComparable(h, instance.Mesh.Revision)
	}
	for _, batch := range p.Batches {
		maphash.WriteComparable(h, batch)
	}
}

// Bytes returns the memory of some items, without copying it.
func Bytes[T any](items []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
}
