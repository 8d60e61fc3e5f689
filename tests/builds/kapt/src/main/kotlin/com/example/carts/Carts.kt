package com.example.carts

import dev.keysmith.GroupBy
import dev.keysmith.SortDesc
import dev.keysmith.WritableBean

enum class Size { SMALL, LARGE }

@WritableBean
data class Line(val product: String, val count: Int = 1)

@WritableBean
data class Cart(
    @GroupBy val customer: String,
    val sizes: List<Size>,
    @SortDesc val cents: Long,
    val isPaid: Boolean,
    val lines: Map<String, List<Line>>,
    var note: String?,
    var returned: List<@JvmSuppressWildcards Size>,
)

fun main() {
    val carts = listOf(
        Cart("bo", listOf(), 5, false, mapOf(), null, listOf()),
        Cart("al", listOf(Size.SMALL), 1, true, mapOf(), "gift", listOf(Size.SMALL)),
        Cart("al", listOf(Size.LARGE), 9, false, mapOf("a" to listOf(Line("tea", 2))), null, listOf()),
    )
    val keys = carts.map { CartWritable(it) }
    check(keys.map { it.get() } == carts)
    keys.sorted().forEach { println(it) }
}
